// The host's own words, read as the page would read them.
import { readFileSync } from "node:fs";
import { parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Message } from "../../web/api/types.ts";
import { type CardText, fromApi } from "../../web/decks/draft/rows.ts";
import { say } from "../../web/i18n/say.ts";
import { inSite } from "../lib/places.ts";

export interface Words {
  /** What the deck is called at first. */
  name: string;
  cards: CardText[];
}

interface Reading {
  cards: Parameters<typeof fromApi>[0][];
  skipped: { line: number; reason: Message }[];
  warnings: Message[];
}

/** Throws if it has no cards, and prints what the reader doubts. */
export async function readWords(path: string): Promise<Words> {
  const reader = await import(pathToFileURL(resolve("build/reader/reader.js")).href);
  reader.initSync({ module: readFileSync("build/reader/reader_bg.wasm") });
  const { reading, refusal }: { reading?: Reading; refusal: Message } = JSON.parse(
    reader.read(readFileSync(inSite(path)), []),
  );
  if (!reading) throw new Error(`${path} could not be read. ${say(refusal)}`);
  for (const warning of reading.warnings) console.log(`${path}: ${say(warning)}`);
  for (const { line, reason } of reading.skipped)
    console.log(`${path}, line ${line}, is left out: ${say(reason)}`);
  if (!reading.cards[0])
    throw new Error(
      `${path} has no words. Write one on each line, with a tab or " - " before its clue.`,
    );
  const { name } = parse(path);
  return { name: name.charAt(0).toUpperCase() + name.slice(1), cards: reading.cards.map(fromApi) };
}
