// How the cost of a deck grows with its size.
import { type Call, post } from "../lib/client.ts";
import { CARDS, DICTIONARY } from "../lib/words.ts";
import { lastMove, saveDeck, spread } from "./calls.ts";
import { coldCpu, warmCpu } from "./cpu.ts";
import { type Figure, ms, ratio } from "./figure.ts";
import { type Worker, withWorker } from "./workerd.ts";

const SIZES = [100, 300, 1000, 3000, 10_000];

const ABOUT_THE_SAME = 1.5;

export function measureDecks(): Promise<Figure[]> {
  return withWorker("daydeck", async (worker) => {
    const figures: Figure[] = [];
    for (const [name, callFor] of Object.entries({ Preview: preview, Save: save })) {
      for (const size of SIZES) {
        const call = callFor(size);
        const [[warm], cold] = [await warmCpu(worker, call), await coldCpu(call)];
        const cards = `${size.toLocaleString("en")} cards`;
        figures.push({ name: `${name} ${cards}`, value: `${ms(warm)} warm, ${ms(cold)} cold` });
      }
    }
    const reads = await warmCpu(worker, preview(10_000), preview(1000));
    const moves = await warmCpu(
      worker,
      await quizMove(worker, 10_000),
      await quizMove(worker, 100),
    );
    return [
      ...figures,
      ratio("Reading 10,000 cards over 1,000", ...reads, 12),
      ratio("A quiz move on 10,000 cards over 100", ...moves, ABOUT_THE_SAME),
    ];
  });
}

/** A CSV file as a spreadsheet saves it, of about 50 bytes a card. No two cards share a side. */
export function fileOf(size: number): string {
  const rows = spread(DICTIONARY, size).map((word, number) => {
    const clue = `${CARDS[number % CARDS.length]?.[1]} (${number})`;
    return `${word},${/[",]/.test(clue) ? `"${clue.replaceAll('"', '""')}"` : clue}`;
  });
  return `${["Word,Meaning", ...rows].join("\r\n")}\r\n`;
}

function preview(size: number): Call {
  return { path: "/api/decks/preview", body: fileOf(size) };
}

function save(size: number): Call {
  return saveDeck(fileOf(size));
}

async function quizMove(worker: Worker, size: number): Promise<Call> {
  const deck = await worker.json<{ id: string; size: number }>(save(size));
  if (deck.size !== size) throw new Error(`${deck.size} of ${size} cards were read.`);
  const start = post("/api/games", { game: "quiz", theme: deck.id, seed: "bench" });
  return lastMove(worker, start, ["0", "1", "2"]);
}
