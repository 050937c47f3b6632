// Which games the cards can play. The rules are the Worker's, so it is asked, about a sample.
import * as t from "#text/decks.ts";
import type { GameId, Trial } from "../../api/types.ts";
import { GAME_IDS, GAMES } from "../../games/registry.ts";
import { say } from "../../i18n/say.ts";
import { fill, h } from "../../ui/dom.ts";
import { cardsOf, type Draft } from "../draft/draft.ts";
import { chosen } from "../draft/settings.ts";
import { sampleOf } from "../saving/parts.ts";
import { tryOut } from "../saving/trial.ts";

/** A game that can use fewer cards than this, and under half of the deck, is warned of. */
const ENOUGH = 10;

export function gamesList(draft: Draft, tried: (trial: Trial) => void) {
  const element = h("div");
  let asked = "";

  async function update(): Promise<void> {
    const cards = cardsOf(draft).filter((card) => card.front.trim());
    const { spell, language } = chosen(draft);
    const sample = sampleOf(cards);
    const question = JSON.stringify([sample, spell, language]);
    if (question === asked) return;
    asked = question;
    // This is only advice, and a save says what is wrong with the cards or the connection.
    const playable = sample.length > 0 && (await tryOut(sample, draft).catch(() => undefined));
    if (question !== asked) return;
    if (playable) tried(playable);
    else asked = "";
    const isPartial = sample.length < cards.length;
    fill(
      element,
      playable && gamesOf(playable, sample.length, cards.length),
      playable && isPartial && h("p", { class: "quiet" }, t.judgedFromASample(sample.length)),
    );
  }

  return { element, update };
}

function gamesOf(
  { unplayable_messages, playable }: Trial,
  sampled: number,
  size: number,
): HTMLElement {
  const line = (game: GameId) => {
    const usable = Math.round(((playable[game] ?? 0) * size) / sampled);
    const [isFew, isExact] = [usable < ENOUGH && usable < size / 2, sampled === size];
    const few = isExact ? t.canUseOnlyOfTheCards(usable, size) : t.canUseOnlyAbout(usable, size);
    const some = isExact ? t.canUseOfTheCards(usable, size) : t.canUseAboutOfTheCards(usable, size);
    const ready = isFew ? few : usable < size ? some : t.canUseAllCards(size);
    const why = say(unplayable_messages[game] ?? "");
    const { title } = GAMES[game];
    return h(
      "li",
      { class: why ? "no" : isFew ? "few warning" : "yes" },
      h("b", {}, why ? t.noTitle(title) : isFew ? title : `✓ ${title}`),
      " ",
      h("span", { class: "quiet" }, why || ready),
    );
  };
  return h("ul", { class: "playable" }, ...GAME_IDS.map(line));
}
