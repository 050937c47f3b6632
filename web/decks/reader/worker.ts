// Runs the reader crate off the page's thread, where the site's policy allows Wasm.

import init, {
  read,
  read_table,
  tidy_group,
  tidy_side,
  tidy_wrong,
  to_csv,
} from "#built/reader.js";
import wasmUrl from "#built/reader_bg.wasm";
import type { Message } from "../../api/types.ts";
import { type CardText, FIELDS, fromApi } from "../draft/rows.ts";
import type { Content, Overrides, Reading, Tidied } from "./reading.ts";

const jobs = {
  read({ content, overrides }: { content: Content; overrides: Overrides }): Reading {
    const chosen = Object.entries(overrides).flat();
    const { reading, refusal } = JSON.parse(
      Array.isArray(content)
        ? read_table(JSON.stringify(content), chosen)
        : read(typeof content === "string" ? new TextEncoder().encode(content) : content, chosen),
    );
    if (refusal) throw refusal;
    for (const way of [reading, ...reading.alternatives]) way.cards = way.cards.map(fromApi);
    return reading;
  },
  toCsv(cards: CardText[]): Uint8Array<ArrayBuffer> {
    return to_csv(cards.flatMap((card) => FIELDS.map((field) => card[field] ?? "")));
  },
  tidy: (cards: CardText[]): Tidied[] => cards.map(tidyCard),
};
export type Jobs = typeof jobs;
export type Answer = { result: unknown } | { refusal: Message | string } | { isBroken: true };

function tidyCard(card: CardText): Tidied {
  for (const side of ["front", "back"] as const) {
    const text = tidy_side(card[side]);
    if (text === undefined) return { tooLong: side };
    card[side] = text;
  }
  return { ...card, group: tidy_group(card.group), wrong: tidy_wrong(card.wrong ?? "", card.back) };
}

const isLoaded = init({ module_or_path: wasmUrl }).then(
  () => true,
  () => false,
);

async function answer(job: keyof Jobs, input: never): Promise<Answer> {
  if (!(await isLoaded)) return { isBroken: true };
  try {
    return { result: jobs[job](input) };
  } catch (error) {
    return { refusal: error instanceof Error ? error.message : (error as Message) };
  }
}

self.onmessage = async ({ data }) => self.postMessage(await answer(data.job, data.input as never));
