// Which games the cards can play. The rules are the Worker's, so it is asked, about a sample.
import type { GameId, Trial } from "../../api/types.ts";
import { fill, h } from "../../lib/dom.ts";
import { GAME_IDS, GAMES } from "../../lib/games.ts";
import { count } from "../../lib/numbers.ts";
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
    const playable =
      sample.length > 0 && (await tryOut(sample, { spell, language }).catch(() => undefined));
    if (question !== asked) return;
    if (playable) tried(playable);
    else asked = "";
    const isPartial = sample.length < cards.length;
    fill(
      element,
      playable && gamesOf(playable, sample.length, cards.length),
      playable &&
        isPartial &&
        h("p", { class: "quiet" }, `Judged from a sample of ${count(sample.length, "card")}.`),
    );
  }

  return { element, update };
}

function gamesOf({ unplayable, playable }: Trial, sampled: number, size: number): HTMLElement {
  const line = (game: GameId) => {
    const usable = Math.round(((playable[game] ?? 0) * size) / sampled);
    const some = `${sampled < size ? "about " : ""}${usable.toLocaleString("en")} of the`;
    const isFew = usable < ENOUGH && usable < size / 2;
    const ready = isFew
      ? `Can use only ${some} ${count(size, "card")}, so it will soon repeat.`
      : `Can use ${usable < size ? some : "all"} ${count(size, "card")}.`;
    const why = unplayable[game];
    return h(
      "li",
      { class: why ? "no" : isFew ? "few warning" : "yes" },
      h("b", {}, `${why ? "No " : isFew ? "" : "✓ "}${GAMES[game].title}`),
      " ",
      h("span", { class: "quiet" }, why ?? ready),
    );
  };
  return h("ul", { class: "playable" }, ...GAME_IDS.map(line));
}
