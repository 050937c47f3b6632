// A deck's cards as questions, each joined to what the learner remembers of it.
import type { Cards } from "../api/cards.ts";
import type { Card, Side } from "../api/types.ts";
import { fold } from "../i18n/folding.ts";
import {
  type Entry,
  fromLine,
  type Memory,
  MOST_LINES,
  progressSlot,
  toLine,
  writeProgress,
} from "../store/study.ts";
import { missedInGames } from "./misses.ts";
import { type Grade, reviewed } from "./schedule.ts";

/** A card asked one way round. Each way is learned by itself. */
export interface Question extends Pick<Entry, "key" | "mark"> {
  card: Card;
  /** The side that is the answer. */
  side: Side;
  /** Empty for a word with no meaning beside it, which is learned by its spelling. */
  prompt: string;
  answer: string;
  /** The answer, and the other ways to give it. */
  forms: string[];
  articles: string[];
  memory?: Memory;
}

/** Brings a deck's stored progress up to date with its cards and its finished games. */
export function openProgress(
  deck: string,
  { cards, forms, articles }: Omit<Cards, "revision">,
): Question[] {
  const questions = cards
    .flatMap((card) => bothWays(card, forms?.[card.id], articles))
    .filter(({ answer }) => answer);
  const before = progressSlot(deck).read() ?? [];
  const strays = attach(questions, before.map(fromLine));

  const misses = missedInGames(deck, cards);
  for (const question of questions) {
    const at = Math.floor((misses.get(question.card) ?? 0) / 1000) * 1000;
    // Once counted, a miss is the last answer, so it is never counted again.
    if (at > (question.memory?.at ?? 0)) question.memory = reviewed(question.memory, "missed", at);
  }

  const entries = questions.flatMap(({ key, mark, memory }) =>
    memory ? { ...memory, key, mark } : [],
  );
  // Cards that are gone may come back, so their lines stay while there is room.
  const lines = [...entries, ...strays.sort((a, b) => b.at - a.at)]
    .slice(0, MOST_LINES)
    .map(toLine);
  if (`${lines}` !== `${before}`) writeProgress(deck, lines);
  return questions;
}

/** Changes only its own line, so another tab's answers stand. False if storage had no room. */
export function recordAnswer(deck: string, question: Question, grade: Grade, at: number): boolean {
  const { key, mark } = question;
  // An answer comes after the one before it, even if that was on a device whose clock is ahead.
  const after = (question.memory?.at ?? 0) + 1000;
  question.memory = reviewed(question.memory, grade, Math.max(at, after));
  const others = (progressSlot(deck).read() ?? []).filter((line) => !line.startsWith(`${key} `));
  return writeProgress(deck, [...others, toLine({ ...question.memory, key, mark })]);
}

function bothWays(card: Card, forms?: string[][], articles?: string[][]): Question[] {
  const [front, back] = [fold(card.front), fold(card.back)];
  const way = (side: Side, prompt: string, text: string): Question => {
    const place = side === "front" ? 0 : 1;
    return {
      card,
      side,
      prompt,
      answer: card[side],
      forms: [card[side], ...(forms?.[place] ?? [])],
      articles: articles?.[place] ?? [],
      key: card.id + side.charAt(0),
      mark: hash(text),
    };
  };
  return [
    way("front", card.back, `${back}\n${front}`),
    way("back", card.front, `${front}\n${back}`),
  ];
}

/** Gives each question its memory: by id, or by text if the id is gone. Returns what fits none. */
function attach(questions: Question[], entries: Entry[]): Entry[] {
  const keys = new Set(questions.map(({ key }) => key));
  const byKey = new Map(entries.map((entry) => [entry.key, entry]));
  const strays = entries.filter(({ key }) => !keys.has(key)).sort((a, b) => a.at - b.at);
  const byMark = new Map(strays.map((entry) => [entry.mark, entry]));
  for (const question of questions) {
    const [own, inherited] = [byKey.get(question.key), byMark.get(question.mark)];
    question.memory = (inherited?.at ?? 0) > (own?.at ?? 0) ? inherited : own;
  }
  for (const { mark } of questions) byMark.delete(mark);
  return [...byMark.values()];
}

/** FNV-1a. It is stored, so neither it nor `fold` may change without a new format. */
function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(36);
}
