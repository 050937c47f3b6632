// Sends a crossword's moves as brief ones. Their replies have no token, which would be most of their
// bytes, so each move goes with the first token and repeats the earlier moves that found something.
import { post } from "../api/client.ts";
import type { CrosswordEntry, CrosswordView } from "../api/types.ts";
import { times } from "../lib/dom.ts";
import type { Move } from "../store/saved-games.ts";
import { EMPTY } from "./crossword-pen.ts";

export interface CarryingView extends CrosswordView {
  /** The moves that the token does not hold. */
  carried?: string;
}

export async function sendBriefly(
  view: CarryingView,
  next: Omit<Move, "at">,
): Promise<CarryingView> {
  const move = view.carried ? `${view.carried},${next.move}` : next.move;
  const elapsed_ms = view.elapsed_ms + (next.elapsed_ms ?? 0);
  const request = { token: view.token.replaceAll(".", ""), move, elapsed_ms, brief: true };
  const reply = await post<Partial<CrosswordView>>("moves", request);
  return {
    ...view,
    // The page tells one view from the next by its token, so each reply adds a dot.
    token: `${view.token}.`,
    elapsed_ms,
    ...reply,
    entries: view.entries.map((entry, number) => ({
      ...readOff(reply.grid, entry),
      ...reply.entries?.[number],
    })),
    carried: `${reply.grid}` === `${view.grid}` ? view.carried : move,
  };
}

/** An entry with its answer, if the grid has all of that. */
function readOff(grid: string[] = [], entry: CrosswordEntry): CrosswordEntry {
  const { id, row, column, length } = entry;
  const letterAt = (place: number) =>
    id.endsWith("d") ? grid[row + place]?.[column] : grid[row]?.[column + place];
  const answer = times(length, letterAt).join("");
  return answer.includes(EMPTY) ? entry : { ...entry, solved: true, answer };
}
