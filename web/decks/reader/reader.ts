// The page's side of the reader crate, whose worker is fetched when it is first needed.
import * as t from "#text/decks.ts";
import { Failure } from "../../api/client.ts";
import { say } from "../../i18n/say.ts";
import { type CardText, textOf } from "../draft/rows.ts";
import type { Content, Overrides, Reading, Tidied } from "./reading.ts";
import type { Answer, Jobs } from "./worker.ts";
import workerUrl from "./worker.ts?worker";

let worker: Worker | undefined;
/** Those who wait for the worker, which answers in order. */
let waiting: ((answer: Answer) => void)[] = [];

export function readList(content: Content, overrides: Overrides): Promise<Reading> {
  return ask("read", { content, overrides });
}

export async function toCsv(cards: CardText[]): Promise<Blob> {
  return new Blob([await ask("toCsv", cards)], { type: "text/csv" });
}

/** Each card as the Worker would store it. */
export function tidy(cards: CardText[]): Promise<Tidied[]> {
  return ask("tidy", cards.map(textOf));
}

/** Starts fetching the reader, for a person who is about to need it. */
export function prepareReader(): Worker {
  if (worker) return worker;
  worker = new Worker(workerUrl);
  worker.onmessage = ({ data }: MessageEvent<Answer>) =>
    "isBroken" in data ? giveUp() : waiting.shift()?.(data);
  worker.onerror = (event) => {
    event.preventDefault();
    giveUp();
  };
  return worker;
}

/** The next job starts a new worker. */
function giveUp(): void {
  worker?.terminate();
  for (const answer of waiting) answer({ isBroken: true });
  [worker, waiting] = [undefined, []];
}

async function ask<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
): Promise<ReturnType<Jobs[Job]>> {
  const answer = await new Promise<Answer>((answered) => {
    prepareReader().postMessage({ job, input });
    waiting.push(answered);
  });
  if ("result" in answer) return answer.result as ReturnType<Jobs[Job]>;
  if ("refusal" in answer) throw new Error(say(answer.refusal));
  throw new Failure(t.theCardReaderCould);
}
