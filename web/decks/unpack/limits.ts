// A few kilobytes can unpack to gigabytes, so each step that expands something has a limit.

import * as t from "#text/unpack.ts";

export const MB = 1024 * 1024;
export const MOST_UNPACKED_BYTES = 100 * MB;
/** The zip's list of its files. This is room for about 300,000 of Anki's pictures and sounds. */
export const MOST_DIRECTORY_BYTES = 16 * MB;
export const MOST_XML_ELEMENTS = 2_000_000;
export const MOST_XML_DEPTH = 200;
export const MOST_ROWS = 100_000;
export const MOST_COLUMNS = 1_000;
export const MOST_CHARACTERS = 30_000_000;

/** An error whose message is written for the file's owner. */
export class Refusal extends Error {}

export function tooLarge(reason: string): Refusal {
  return new Refusal(t.putTheCardsThatYou(reason));
}

export function unpacksTooFar(): Refusal {
  return tooLarge(t.thisFileUnpacksToMore(MOST_UNPACKED_BYTES / MB));
}

/** Counts a file's text as it is made, since one stored string can fill any number of cells. */
export class TextBudget {
  #most: number;
  #spent = 0;

  constructor(most = MOST_CHARACTERS) {
    this.#most = most;
  }

  spend(characters: number): void {
    this.#spent += characters;
    if (this.#spent > this.#most) throw tooLarge(t.thisFileHoldsMore(this.#most));
  }
}
