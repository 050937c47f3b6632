import type { Saved } from "./saved-games.ts";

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
