// The API as the page uses it. A test holds these types to src/api/openapi.json.

export type GameId = "word" | "hangman" | "quiz";
export type Mark = "correct" | "present" | "absent";

export interface Look {
  name: string;
  emoji: string;
  hue: number;
}

export interface StartRequest {
  game: GameId;
  theme?: string;
  date?: string;
  seed?: string;
  round?: number;
  challenge?: string;
  edition?: number;
  revision?: number;
  hard?: boolean;
  length?: number;
  timed?: boolean;
  rounds?: 10 | 20 | "all";
}

export interface MoveRequest {
  token: string;
  move: string;
  elapsed_ms?: number;
  hard?: boolean;
}

/** GET /api/covers: what a puzzle is called. Every view says as much. */
export interface Cover {
  theme: string | null;
  look: Look;
  number?: number | null;
  edition?: number;
  revision?: number;
}

interface CommonView extends Cover {
  token: string;
  status: "playing" | "won" | "lost" | "finished";
  date?: string;
  share?: string;
  outcome?: string;
}

interface SpellingView extends CommonView {
  left: number;
  written?: string;
  clue?: string;
}

export interface WordView extends SpellingView {
  game: "word";
  length: number;
  hard: boolean;
  rows: { guess: string; marks: Mark[] }[];
}

export interface HangmanView extends SpellingView {
  game: "hangman";
  shown: string;
  tried: string[];
  missed: string[];
  can_hint: boolean;
  answer?: string;
}

export interface QuizView extends CommonView {
  game: "quiz";
  timed: boolean;
  round: number;
  rounds: number;
  score: number;
  interrupted?: "deck_replaced";
  question?: { prompt: string; options: string[] };
  last?: { correct: boolean; timeout: boolean; answer: string; points: number };
}

export type View = WordView | HangmanView | QuizView;

export interface Theme extends Look {
  id: string;
  lengths: number[];
  since: string | null;
  until: string | null;
}

export interface ThemeList {
  first_day: string;
  themes: Theme[];
}

export interface Review {
  rows: {
    guess: string;
    left: number;
    dictionary_left: number;
    left_after: number;
    words?: string[];
    best: string;
    sampled: boolean;
    verdict: string;
  }[];
}

export interface Results {
  played: number;
  distribution: Record<string, number>;
}

export interface Playable {
  games: GameId[];
  unplayable: Partial<Record<GameId, string>>;
  lengths: number[];
  side: "front" | "back";
}

export interface Deck extends Look, Playable {
  id: string;
  /** Only in the reply to the first save. */
  key?: string;
  first_day: string;
  size: number;
  cards_since?: number;
}

export interface Preview extends Playable {
  cards: { front: string; back: string }[];
  skipped: { line: number; reason: string }[];
  warnings: string[];
  settings: {
    encoding: string;
    separator: string;
    card_separator: string;
    header: boolean;
    front: number;
    back: number;
    swap: boolean;
    html: boolean;
    quotes: boolean;
    columns: string[];
  };
}

export interface Problem {
  code: string;
  detail: string;
}
