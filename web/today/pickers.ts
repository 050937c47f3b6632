// Choices that the statistics and the archive share.
import * as t from "#text/today.ts";
import type { GameId } from "../api/types.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";
import { type Choices, segments } from "../ui/forms.ts";

export function gamePicker(chosen: GameId, choose: (game: GameId) => void): HTMLElement {
  const games: Choices<GameId> = GAME_IDS.map((game) => [game, GAMES[game].title]);
  return segments(t.game, games, chosen, choose);
}
