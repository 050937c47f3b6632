// Saves, uploads, edits and deletes decks of random cards, and holds the site to a copy of each.
import assert from "node:assert/strict";
import { randomInt, randomUUID } from "node:crypto";
import type { GameId, OwnGroup, Planned, Trial } from "../../web/api/types.ts";
import { type Call, post } from "../lib/client.ts";
import { inTurn, oneIn, pick, shuffled } from "./chance.ts";
import { changeKey } from "./keys.ts";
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
/** The smallest deck has six cards in each, so Groups can be played after any likely edits. */
const GROUPS = 6;

interface Sides {
  front: string;
  back: string;
  group: string;
}

/** What the calendar must show for one date's game. */
export interface Plan {
  date: string;
  game: GameId;
  /** Left out once the usual deal is restored. */
  kind?: Planned;
  /** The cards that it is dealt from, where those outlast an edit. */
  ids?: number[];
  /** The answers that were written for it. */
  written?: string[];
}

export interface Deck {
  id: string;
  key: string;
  language: Language;
  study: boolean;
  cards: Sides[];
  plans: Plan[];
  /** How many of its dailies have been counted. */
  audience: { played: number; won: number };
  isDeleted?: boolean;
}

type Contents = Pick<Deck, "language" | "study" | "cards">;
type Keyed = Pick<Deck, "id" | "key">;

interface Listing {
  revision: number;
  cards: (Sides & { id: number })[];
  pins: { date: string; game: string; id: number }[];
}

export function poolOfDeck({ cards, language }: Deck): Pool {
  const words = cards.map(({ front }) => front);
  const pool = poolOf(
    words,
    cards.map(({ front, back }) => [front, back]),
    ALPHABETS[language],
  );
  const isGroup = ({ name, words }: OwnGroup) =>
    words.every((word) => cards.some(({ front, group }) => front === word && group === name));
  return { ...pool, hasBoard: (groups) => groups.every(isGroup) };
}

export async function addDeck(player: Player, study = oneIn(2)): Promise<Deck> {
  const contents = newContents(pick(Object.keys(ALPHABETS) as Language[]), study);
  return deckOf(await nextWayToSave()(player, contents), contents);
}

export function newContents(language: Language, study: boolean): Contents {
  return { language, study, cards: newCards(language, randomInt(40, 300)) };
}

export function deckOf({ id, key }: Keyed, contents: Contents): Deck {
  return { id, key, ...contents, plans: [], audience: { played: 0, won: 0 } };
}

const nextWayToSave = inTurn([saveFile, upload]);

async function saveFile(player: Player, { language, study, cards }: Contents): Promise<Keyed> {
  const body = fileOf(cards);
  const preview = await player.ask<Deck>({ path: "/api/decks/preview", body });
  assert.deepEqual(preview.cards, cards);
  const path = `/api/decks?name=Soak&spell=front&language=${language}&study=${study}`;
  return player.ask({ path, body }, 201);
}

const nextChange = inTurn([edit, edit, edit, edit, putFile, uploadOver, rekey, remove]);

export async function changeDeck(player: Player, deck: Deck): Promise<void> {
  await nextChange()(player, deck);
}

function rekey(player: Player, deck: Deck): Promise<void> {
  return changeKey(player, `/api/decks/${deck.id}`, deck);
}

/** Gives the deck as the site has it, which must be as it was last acknowledged. */
export async function checkDeck(player: Player, deck: Deck): Promise<Listing | undefined> {
  const call = withKey(deck, { path: `/api/decks/${deck.id}/cards` });
  if (deck.isDeleted) return void (await player.isRefused(call, 404, "unknown_theme"));
  const listing = await player.ask<Listing>(call);
  assert.deepEqual(listing.cards.map(sidesOf), deck.cards);
  const { size, study } = await player.ask<Deck & { size: number }>({
    path: `/api/decks/${deck.id}`,
  });
  assert.deepEqual([size, study], [deck.cards.length, deck.study]);
  return listing;
}

export async function studyDeck(player: Player, deck: Deck): Promise<void> {
  const call = { path: `/api/decks/${deck.id}/study` };
  if (!deck.study) {
    await player.isRefused(call, 403, "not_shared");
    // Each edit opens a deck to study, or closes it.
    await edit(player, deck);
  }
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

async function upload(player: Player, contents: Contents, old?: Deck): Promise<Keyed> {
  const spelling = { side: "front", language: contents.language };
  const trial = post("/api/decks/playable", { ...spelling, cards: contents.cards.slice(0, PART) });
  assert.equal((await player.ask<Trial>(trial)).games.length, 5);
  const begin = post("/api/uploads", { ...spelling, replaces: old?.id });
  return sendParts(player, await player.ask(old ? withKey(old, begin) : begin, 201), contents);
}

/** Each step may be repeated, so a kill can't spoil it. */
export async function sendParts(
  player: Player,
  sending: Keyed,
  { study, cards }: Contents,
): Promise<Keyed> {
  const step = <T>(name: string, body: object) =>
    player.ask<T>(withKey(sending, post(`/api/uploads/${sending.id}/${name}`, body)));
  for (let from = 0; from < cards.length; from += PART) {
    const part = cards.slice(from, from + PART);
    assert.deepEqual(await step("cards", { from, cards: part }), { size: from + part.length });
  }
  const { id } = await step<Deck>("finish", { size: cards.length, study });
  return { id, key: sending.key };
}

async function putFile(player: Player, deck: Deck): Promise<void> {
  const contents = newContents(deck.language, deck.study);
  const put = { method: "PUT", path: `/api/decks/${deck.id}`, body: fileOf(contents.cards) };
  await player.ask(withKey(deck, put));
  noteReplaced(deck, contents);
}

export async function uploadOver(player: Player, deck: Deck): Promise<void> {
  const contents = newContents(deck.language, deck.study);
  await upload(player, contents, deck);
  noteReplaced(deck, contents);
}

/** The audience starts again, and of the plans only those that were written stay. */
function noteReplaced(deck: Deck, contents: Contents): void {
  const plans = deck.plans.filter(({ written }) => written);
  Object.assign(deck, deckOf(deck, contents), { plans });
}

async function edit(player: Player, deck: Deck): Promise<void> {
  const { revision, cards } = (await checkDeck(player, deck)) ?? assert.fail("It was deleted");
  const [changed, removed] = shuffled(cards);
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
  deck.plans = deck.plans.filter(({ ids }) => !ids?.includes(removed.id));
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
export function newCards(language: Language, count: number, others: Sides[] = []): Sides[] {
  const letters = [...ALPHABETS[language]];
  const word = () => Array.from({ length: randomInt(5, 9) }, () => pick(letters)).join("");
  const words = new Set(others.map(({ front }) => front));
  while (words.size < others.length + count) words.add(word());
  return [...words].slice(others.length).map((front, place) => ({
    front,
    back: `No. ${randomInt(2 ** 47)}`,
    group: `Set ${place % GROUPS}`,
  }));
}

/** The header keeps the first card from being taken for one. */
function fileOf(cards: Sides[]): string {
  const lines = cards.map(({ front, back, group }) => `${front}\t${back}\t${group}\n`);
  return `Front\tBack\tGroup\n${lines.join("")}`;
}

function sidesOf({ front, back, group }: Sides): Sides {
  return { front, back, group };
}
