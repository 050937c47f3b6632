import type { CrosswordEntry } from "../api/types.ts";
import type { Saved } from "./board.ts";

/**
 * Release 2 kept some boards with their first token, marked with a dot for each reply, and the moves
 * that the token did not hold beside it. Those moves are sent again, with the time so far.
 */
export function upgradedBoard<S extends Saved>(board: S | undefined): S | undefined {
  if (!board?.view.token.endsWith(".")) return board;
  const { carried, ...view } = board.view as S["view"] & { carried?: string; elapsed_ms?: number };
  const [token, { elapsed_ms }] = [view.token.replaceAll(".", ""), view];
  const again = carried ? [{ move: carried, elapsed_ms, at: board.at }] : [];
  const pending = [...again, ...(board.pending ?? [])];
  return { ...board, pending, view: { ...view, token, ...(carried && { elapsed_ms: 0 }) } };
}

interface BoardV2 {
  view: {
    status: string;
    interrupted?: string;
    written?: string;
    clue?: string;
    entries?: CrosswordEntry[];
    hints?: number[][];
  };
  notes?: { rounds?: { correct: boolean; prompt: string; answer: string }[] };
}

/** A board from release 2 names no card that was missed, but shows their answers and clues. */
export function missedAnswers(board: Saved): (string | undefined)[][] {
  const { view, notes } = board as BoardV2;
  if (notes?.rounds)
    return notes.rounds.filter((it) => !it.correct).map((it) => [it.answer, it.prompt]);
  if (view.interrupted) return [];
  const isHinted = ({ id, row, column, length }: CrosswordEntry) =>
    view.hints?.some(([down = 0, across = 0]) => {
      const [along, aside] = id.endsWith("d")
        ? [down - row, across - column]
        : [across - column, down - row];
      return aside === 0 && along >= 0 && along < length;
    });
  if (view.entries)
    return view.entries
      .filter((it) => !it.solved || isHinted(it))
      .map((it) => [it.written ?? it.answer, it.clue]);
  return view.status === "lost" ? [[view.written, view.clue]] : [];
}
