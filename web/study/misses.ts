// The cards that a player missed in games, read from the finished boards, and in live rounds.
import type { Card, CrosswordView } from "../api/types.ts";
import type { SavedQuiz } from "../games/quiz/ending.ts";
import { liveMisses } from "../store/live-misses.ts";
import { type Saved, savedBoards } from "../store/saved-games.ts";
import { withoutArticle } from "./articles.ts";
import { bare, fold, tidy, withoutNotes } from "./text.ts";

/** A board names no card, but shows its text. */
interface Miss {
  answer?: string;
  clue?: string;
}

/** When each card was last missed, in milliseconds. */
export function missedInGames(deck: string, cards: Card[]): Map<Card, number> {
  const alone = savedBoards()
    .filter(({ view, state }) => view.theme === deck && state === "done")
    .flatMap((board) => missesOn(board).map((miss) => ({ ...miss, at: board.at })));
  const live = liveMisses(deck).flatMap(({ cards, at }) =>
    cards.map(({ prompt, answer }) => ({ answer, clue: prompt, at })),
  );
  const misses = [...alone, ...live].sort((a, b) => a.at - b.at);
  if (misses.length === 0) return new Map();
  const find = finderOf(cards);
  return new Map(misses.flatMap((miss) => find(miss).map((card) => [card, miss.at] as const)));
}

function missesOn(board: Saved): Miss[] {
  const { view } = board;
  if (view.game === "quiz") {
    const rounds = (board as SavedQuiz).notes?.rounds ?? [];
    return rounds
      .filter(({ correct }) => !correct)
      .map(({ prompt, answer }) => ({ answer, clue: prompt }));
  }
  if (view.interrupted) return [];
  if (view.game === "crossword") return unsolvedOrHinted(view);
  return view.status === "lost" ? [{ answer: view.written ?? view.answer, clue: view.clue }] : [];
}

function unsolvedOrHinted({ entries, hints }: CrosswordView): Miss[] {
  return entries.filter(({ id, row, column, length, solved }) => {
    const [rows, columns] = id.endsWith("a") ? [1, length] : [length, 1];
    const isInside = ([y = 0, x = 0]: number[]) =>
      y >= row && y < row + rows && x >= column && x < column + columns;
    return !solved || hints.some(isInside);
  });
}

/** Finds the cards with both texts, or else the only card with one: the other may have been edited. */
function finderOf(cards: Card[]): (miss: Miss) => Card[] {
  const bySide = new Map<string, Set<Card>>();
  const file = (key: string, card: Card) =>
    bySide.set(key, (bySide.get(key) ?? new Set()).add(card));
  for (const card of cards) {
    for (const side of [card.front, card.back].filter(Boolean)) {
      file(fold(side), card);
      file(`~${spelled(side)}`, card);
    }
  }
  const having = (text = "") => [
    ...(bySide.get(fold(text)) ?? bySide.get(`~${spelled(text)}`) ?? []),
  ];
  return ({ answer, clue }) => {
    const [byAnswer, byClue] = [having(answer), having(clue)];
    const both = byAnswer.filter((card) => byClue.includes(card));
    return both.length > 0 ? both : ([byAnswer, byClue].find(({ length }) => length === 1) ?? []);
  };
}

/** As a crossword has it. */
function spelled(text: string): string {
  return bare(withoutArticle(withoutNotes(tidy(text))));
}
