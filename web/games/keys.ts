import type { WordView } from "../api/types.ts";

export type Writing = Pick<WordView, "language" | "keys" | "rtl">;

export interface Keyboard {
  element: HTMLFieldSetElement;
  /** A mark styles its key, and is spoken after the letter. */
  mark(markOf: (letter: string) => string | undefined): void;
  /** Takes up a view's alphabet, here and on `board`. `redraw` is called if `face` changes later. */
  follow(view: Writing, board: Element, redraw: () => void): void;
  /** The letter that a key stands for, whatever its case and accent. */
  letterOf(key: string): string | undefined;
  /** How letters are shown, where plain capitals would be wrong. */
  face(letters: string, isLast?: boolean): string;
}
