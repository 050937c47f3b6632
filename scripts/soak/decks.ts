// Saves, uploads, edits and deletes decks of random cards, and holds the site to a copy of each.
import assert from "node:assert/strict";
import { randomInt, randomUUID } from "node:crypto";
import { type Call, post } from "../lib/client.ts";
import { oneIn, pick } from "./chance.ts";
import { type Player, withKey } from "./player.ts";
import { LATIN, type Pool, poolOf } from "./pool.ts";

/** Letters that are each their own key, by language. */
const ALPHABETS = {
  "": LATIN,
  en: LATIN,
  es: `${LATIN}ñ`,
  ru: "абвгдежзиклмнопрстуфхцчшщыэюя",
  el: "αβγδεζηθικλμνξοπρτυφχψω",
  he: "אבגדהוזחטילסעקרשת",
};
type Language = keyof typeof ALPHABETS;
const PART = 100;

interface Sides {
  front: string;
  back: string;
}

export interface Deck {
  id: string;
  key: string;
  language: Language;
  study: boolean;
  cards: Sides[];
  isDeleted?: boolean;
}

interface Listing {
  revision: number;
  cards: (Sides & { id: number })[];
  pins: { date: string; game: string; id: number }[];
}

export function poolOfDeck({ cards, language }: Deck): Pool {
  const words = cards.map(({ front }) => front);
  return poolOf(
    words,
    cards.map(({ front, back }) => [front, back]),
    ALPHABETS[language],
  );
}

export async function addDeck(player: Player): Promise<Deck> {
  const [language, study] = [pick(Object.keys(ALPHABETS) as Language[]), oneIn(2)];
  const cards = newCards(language, randomInt(40, 300));
  if (oneIn(2)) return upload(player, { language, study, cards });
  const body = fileOf(cards);
  const preview = await player.ask<Deck>({ path: "/api/decks/preview", body });
  assert.deepEqual(preview.cards, cards);
  const path = `/api/decks?name=Soak&spell=front&language=${language}&study=${study}`;
  const { id, key } = await player.ask<Deck>({ path, body }, 201);
  return { id, key, language, study, cards };
}

export async function changeDeck(player: Player, deck: Deck): Promise<void> {
  await pick([edit, edit, edit, edit, edit, edit, replace, remove])(player, deck);
}

/** Gives the deck as the site has it, which must be as it was last acknowledged. */
export async function checkDeck(player: Player, deck: Deck): Promise<Listing | undefined> {
  const call = withKey(deck, { path: `/api/decks/${deck.id}/cards` });
  if (deck.isDeleted) return void (await player.isRefused(call, 404, "unknown_theme"));
  const listing = await player.ask<Listing>(call);
  assert.deepEqual(listing.cards.map(sidesOf), deck.cards);
  return listing;
}

export async function studyDeck(player: Player, deck: Deck): Promise<void> {
  const call = { path: `/api/decks/${deck.id}/study` };
  if (!deck.study) return player.isRefused(call, 403, "not_shared");
  assert.deepEqual((await player.ask<Listing>(call)).cards.map(sidesOf), deck.cards);
}

export async function printDeck(player: Player, deck: Deck): Promise<void> {
  type Entry = { id: string; row: number; column: number; answer: string; clue: string };
  const call = withKey(deck, post(`/api/decks/${deck.id}/worksheet`, { seed: randomUUID() }));
  const { grid, entries } = await player.ask<{ grid: string[]; entries: Entry[] }>(call);
  assert(entries.length > 1);
  for (const { id, row, column, answer, clue } of entries) {
    assert.equal(deck.cards.find(({ front }) => front === answer)?.back, clue);
    const letterAt = (place: number) =>
      id.endsWith("d") ? grid[row + place]?.[column] : grid[row]?.[column + place];
    assert.equal([...answer].map((_, place) => letterAt(place)).join(""), answer);
  }
}

/** Each step may be repeated, so a kill can't spoil it. */
async function upload(player: Player, deck: Omit<Deck, "id" | "key">, old?: Deck): Promise<Deck> {
  const { language, study, cards } = deck;
  const begin = post("/api/uploads", { side: "front", language, replaces: old?.id });
  const sending = await player.ask<Deck>(old ? withKey(old, begin) : begin, 201);
  const step = <T>(name: string, body: object) =>
    player.ask<T>(withKey(sending, post(`/api/uploads/${sending.id}/${name}`, body)));
  for (let from = 0; from < cards.length; from += PART) {
    const part = cards.slice(from, from + PART);
    assert.deepEqual(await step("cards", { from, cards: part }), { size: from + part.length });
  }
  const { id } = await step<Deck>("finish", { size: cards.length, study });
  return { ...deck, id, key: sending.key };
}

async function replace(player: Player, deck: Deck): Promise<void> {
  const cards = newCards(deck.language, randomInt(40, 300));
  const put = { method: "PUT", path: `/api/decks/${deck.id}`, body: fileOf(cards) };
  if (oneIn(2)) await player.ask(withKey(deck, put));
  else await upload(player, { ...deck, cards }, deck);
  deck.cards = cards;
}

async function edit(player: Player, deck: Deck): Promise<void> {
  const { revision, cards } = (await checkDeck(player, deck)) ?? assert.fail("It was deleted");
  const [changed, removed] = cards.toSorted(() => Math.random() - 0.5);
  const [correction, ...add] = newCards(deck.language, 4, deck.cards);
  assert(changed && removed && correction);
  const date = new Date(Date.now() + randomInt(3, 9) * 86_400_000).toISOString().slice(0, 10);
  const pin = { date, game: "hangman", id: changed.id };
  const change = [{ id: changed.id, ...correction }];
  const body = { revision, change, add, remove: [removed.id], pin: [pin], study: !deck.study };
  const call: Call = { ...withKey(deck, post(`/api/decks/${deck.id}`, body)), method: "PATCH" };
  await player.askOnce(call, 200, "deck_changed");

  const kept = cards.filter((card) => card !== removed);
  deck.cards = [...kept.map((card) => (card === changed ? correction : sidesOf(card))), ...add];
  deck.study = !deck.study;
  const after = await checkDeck(player, deck);
  assert.equal(after?.revision, revision + 1);
  assert.deepEqual(
    after.pins.find((one) => one.date === date),
    pin,
  );
  await player.isRefused(call, 409, "deck_changed");
}

async function remove(player: Player, deck: Deck): Promise<void> {
  const call = withKey(deck, { method: "DELETE", path: `/api/decks/${deck.id}` });
  await player.askOnce(call, 204, "unknown_theme");
  deck.isDeleted = true;
}

/** Made-up words of 5 to 8 letters, with no side used twice. */
function newCards(language: Language, count: number, others: Sides[] = []): Sides[] {
  const letters = [...ALPHABETS[language]];
  const word = () => Array.from({ length: randomInt(5, 9) }, () => pick(letters)).join("");
  const words = new Set(others.map(({ front }) => front));
  while (words.size < others.length + count) words.add(word());
  return [...words]
    .slice(others.length)
    .map((front) => ({ front, back: `No. ${randomInt(2 ** 47)}` }));
}

/** The header keeps the first card from being taken for one. */
function fileOf(cards: Sides[]): string {
  return `Front\tBack\n${cards.map(({ front, back }) => `${front}\t${back}\n`).join("")}`;
}

function sidesOf({ front, back }: Sides): Sides {
  return { front, back };
}
