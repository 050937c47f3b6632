import type { GameId } from "../api/types.ts";

interface Game {
  path: string;
  title: string;
  pitch: string;
  /** What the outcome of a game that was not lost counts. */
  outcome: string;
}

/** Each game's page, and how the site names and describes it. */
export const GAMES: Record<GameId, Game> = {
  word: {
    path: "/",
    title: "Word",
    pitch: "Find the hidden word in six guesses.",
    outcome: "Guesses",
  },
  hangman: {
    path: "/hangman",
    title: "Hangman",
    pitch: "Fill in the blanks on six lives.",
    outcome: "Lives lost",
  },
  quiz: {
    path: "/quiz",
    title: "Quiz",
    pitch: "Match each card to its answer.",
    outcome: "Points",
  },
  crossword: {
    path: "/crossword",
    title: "Crossword",
    pitch: "Fill a small grid from its clues.",
    outcome: "Minutes",
  },
};

export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** The outcome of any game that was lost or given up. */
export const LOST = "lost";
