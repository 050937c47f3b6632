// The cards that a player missed in games, read from the finished boards, and in live rounds.
import type { Card } from "../api/types.ts";
import { bare } from "../i18n/folding.ts";
import { liveMisses } from "../store/live-misses.ts";
import { savedBoards } from "../store/saved-games.ts";
import { missedAnswers } from "../store/upgrade-board.ts";

/** When each card was last missed, in milliseconds. */
export function missedInGames(deck: string, cards: Card[]): Map<Card, number> {
  const boards = savedBoards().filter(({ view, state }) => view.theme === deck && state === "done");
  const games = [
    ...boards.map((board) => ({
      at: board.at,
      ids: board.view.missed_cards,
      texts: missedAnswers(board),
    })),
    ...liveMisses(deck).map(({ at, cards }) => ({
      at,
      ids: undefined,
      texts: cards.map(({ prompt, answer }) => [prompt, answer]),
    })),
  ];
  let sides: string[][] | undefined;
  function having(text: string | undefined): Card[] {
    sides ??= cards.map(({ front, back }) => [bare(front), bare(back)]);
    const sought = text && bare(text);
    return cards.filter((_, place) => sought && sides?.[place]?.includes(sought));
  }
  /** The cards with both texts, or else the only card with one: the other may have been edited. */
  function find(texts: (string | undefined)[]): Card[] {
    const [first = [], second = []] = texts.map(having);
    const both = first.filter((card) => second.includes(card));
    return both[0] ? both : ([first, second].find(({ length }) => length === 1) ?? []);
  }
  const missed = new Map<Card, number>();
  for (const { at, ids, texts } of games.sort((a, b) => a.at - b.at))
    for (const card of ids ? cards.filter(({ id }) => ids.includes(id)) : texts.flatMap(find))
      missed.set(card, at);
  return missed;
}
