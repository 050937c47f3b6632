// Which games the cards can play. The rules are the Worker's, so it is asked, about a sample.
import type { GameId, Playable } from "../../api/types.ts";
import { fill, h } from "../../lib/dom.ts";
import { GAME_IDS, GAMES } from "../../lib/games.ts";
import { count } from "../../lib/numbers.ts";
import { whatPlays } from "../api.ts";
import { cardsOf, type Draft } from "../draft/draft.ts";
import { sampleOf } from "../saving/parts.ts";

export function gamesList(draft: Draft) {
  const element = h("div");
  let asked = "";

  async function update(): Promise<void> {
    const cards = cardsOf(draft).filter((card) => card.front.trim());
    const hasBacks = cards.some((card) => card.back.trim());
    const sample = sampleOf(cards);
    const question = JSON.stringify(sample);
    if (question === asked) return;
    asked = question;
    // This is only advice, and a save says what is wrong with the cards or the connection.
    const playable = sample.length > 0 && (await whatPlays(sample).catch(() => undefined));
    if (question !== asked) return;
    if (!playable) asked = "";
    const isPartial = sample.length < cards.length;
    fill(
      element,
      playable && gamesOf(playable, hasBacks),
      playable &&
        isPartial &&
        h("p", { class: "quiet" }, `Judged from a sample of ${count(sample.length, "card")}.`),
    );
  }

  return { element, update };
}

function gamesOf({ unplayable, side }: Playable, hasBacks: boolean): HTMLElement {
  const line = (game: GameId) => {
    const ready =
      game === "quiz"
        ? "Asks the fronts and offers the backs."
        : `Played on the ${hasBacks ? side : "word"}s.`;
    const why = unplayable[game];
    return h(
      "li",
      { class: why ? "no" : "yes" },
      h("b", {}, `${why ? "No" : "✓"} ${GAMES[game].title}`),
      " ",
      h("span", { class: "quiet" }, why ?? ready),
    );
  };
  return h("ul", { class: "playable" }, ...GAME_IDS.map(line));
}
