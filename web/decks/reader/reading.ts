import type { Message, ReaderSettings } from "../../api/types.ts";
import type { CardText } from "../draft/rows.ts";

/** Text, a file's bytes, or a sheet's rows of cells. */
export type Content = string | Uint8Array | string[][];

/** The guesses that a person has overruled. */
export type Overrides = Partial<Record<Exclude<keyof ReaderSettings, "columns">, string>>;

export interface SkippedLine {
  line: number;
  /** A draft of version 1 has sentences, here and in `warnings`. */
  reason: Message | string;
  text: string;
  /** What its sides may be. */
  front: string | null;
  back: string | null;
}

export interface Reading {
  cards: CardText[];
  skipped: SkippedLine[];
  warnings: (Message | string)[];
  settings: ReaderSettings;
  /** A draft before version 3 has none. */
  alternatives?: Alternative[];
}

/** Another way to read the list that came close, with the warning that it answers. */
export interface Alternative {
  doubt: Message;
  settings: ReaderSettings;
  cards: CardText[];
}

export type Tidied = CardText | { tooLong: "front" | "back" };
