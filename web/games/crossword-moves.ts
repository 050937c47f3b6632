// Sends a crossword's moves as brief ones. Their replies have no token, which would be most of their
// bytes, so each move goes with the first token and repeats the earlier moves that found something.
import { post } from "../api/client.ts";
import type { CrosswordView } from "../api/types.ts";
import type { Move } from "../store/saved-games.ts";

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
    entries: view.entries.map((entry, number) => ({ ...entry, ...reply.entries?.[number] })),
    carried: `${reply.grid}` === `${view.grid}` ? view.carried : move,
  };
}
