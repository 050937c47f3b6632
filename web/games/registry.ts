import { OFFERED_GAMES } from "../api/site.ts";
import type { GameId } from "../api/types.ts";
import { crossword } from "./crossword/description.ts";
import type { Description } from "./description.ts";
import { groups } from "./groups/description.ts";
import { hangman } from "./hangman/description.ts";
import { quiz } from "./quiz/description.ts";
import { word } from "./word/description.ts";

/** In the order that they are offered. */
export const GAMES: Record<GameId, Description> = { word, groups, crossword, hangman, quiz };

/** Those that this site offers. The first is its home page. */
export const GAME_IDS = Object.keys(GAMES).filter(
  (id) => !OFFERED_GAMES || OFFERED_GAMES.includes(id),
) as [GameId, ...GameId[]];
GAMES[GAME_IDS[0]].path = "/";

export const QUESTION_GAME =
  (Object.keys(GAMES) as GameId[]).find((id) => GAMES[id].asksQuestions) ?? GAME_IDS[0];

/** The outcome of any game that was lost or given up. */
export const LOST = "lost";
