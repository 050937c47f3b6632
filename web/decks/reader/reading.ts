import type { Message, ReaderSettings } from "../../api/types.ts";
import type { CardText } from "../draft/rows.ts";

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
}

export type Tidied = CardText | { tooLong: "front" | "back" };
