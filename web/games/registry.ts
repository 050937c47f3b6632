import type { GameId } from "../api/types.ts";
import { crossword } from "./crossword/description.ts";
import type { Description } from "./description.ts";
import { groups } from "./groups/description.ts";
import { hangman } from "./hangman/description.ts";
import { quiz } from "./quiz/description.ts";
import { word } from "./word/description.ts";

/** In the order that they are offered. */
export const GAMES: Record<GameId, Description> = { word, groups, crossword, hangman, quiz };

export const GAME_IDS = Object.keys(GAMES) as [GameId, ...GameId[]];

export const QUESTION_GAME = GAME_IDS.find((id) => GAMES[id].asksQuestions) ?? GAME_IDS[0];

/** The outcome of any game that was lost or given up. */
export const LOST = "lost";
