// A few kilobytes can unpack to gigabytes, so each step that expands something has a limit.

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

export const figure = (number: number) => number.toLocaleString("en");

export function tooLarge(reason: string): Refusal {
  return new Refusal(`${reason} Put the cards that you want in a smaller file.`);
}

export function unpacksTooFar(): Refusal {
  return tooLarge(`This file unpacks to more than ${MOST_UNPACKED_BYTES / MB} MB.`);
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
    if (this.#spent > this.#most)
      throw tooLarge(`This file holds more than ${figure(this.#most)} characters.`);
  }
}
