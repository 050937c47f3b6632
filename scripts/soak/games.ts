// Every game, by its id. Each is played to its end, and gives the answers that it was dealt.
import type { GameId } from "../../web/api/types.ts";
import { playCrossword } from "./crossword.ts";
import { playGroups } from "./groups.ts";
import { playHangman } from "./hangman.ts";
import type { Player } from "./player.ts";
import type { Pool } from "./pool.ts";
import { playQuiz } from "./quiz.ts";
import { playWord } from "./word.ts";

export type Play = (player: Player, puzzle: object, pool: Pool) => Promise<string[]>;

export const GAMES: Record<GameId, Play> = {
  word: playWord,
  groups: playGroups,
  crossword: playCrossword,
  hangman: playHangman,
  quiz: playQuiz,
};
