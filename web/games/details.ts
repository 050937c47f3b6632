import type { GameId } from "../api/types.ts";
import { crossword } from "./crossword/details.ts";
import type { Details } from "./details-of.ts";
import { groups } from "./groups/details.ts";
import { hangman } from "./hangman/details.ts";
import { quiz } from "./quiz/details.ts";
import { word } from "./word/details.ts";

export const DETAILS: Record<GameId, Details> = { word, groups, crossword, hangman, quiz };
