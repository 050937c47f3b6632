// The mix of things that players do.
import assert from "node:assert/strict";
import { randomInt, randomUUID } from "node:crypto";
import { post } from "../lib/client.ts";
import { DICTIONARY } from "../lib/words.ts";
import { oneIn, pick } from "./chance.ts";
import { addClub, attendClub, type Club, checkClub } from "./clubs.ts";
import { playCrossword } from "./crossword.ts";
import {
  addDeck,
  changeDeck,
  checkDeck,
  type Deck,
  poolOfDeck,
  printDeck,
  studyDeck,
} from "./decks.ts";
import { playHangman } from "./hangman.ts";
import { move, type Player } from "./player.ts";
import { type Pool, THEMES } from "./pool.ts";
import { playQuiz } from "./quiz.ts";
import { playLiveRound } from "./rooms.ts";
import { daysAgo, EDITION_2_AGE } from "./server.ts";
import { playWord } from "./word.ts";

/** Each gives what it was dealt. */
const GAMES = { word: playWord, hangman: playHangman, quiz: playQuiz, crossword: playCrossword };
/** The word game twice, since it is the most played. */
const GAME_IDS = ["word", "word", "hangman", "quiz", "crossword"] as const;

/** What one connection has made, all of which is read back after the last kill. */
export class Belongings {
  decks: Deck[] = [];
  clubs: Club[] = [];
}

type Visit = (player: Player, own: Belongings) => Promise<unknown>;

/** Each by its name in the report, with how often it is chosen. */
export const VISITS: Record<string, [weight: number, visit: Visit]> = {
  "Dailies of edition 1": [8, (player) => playDaily(player, 1)],
  "Dailies of edition 2": [22, (player) => playDaily(player, 2)],
  "Free play in edition 1": [10, (player) => playFreely(player, 1)],
  "Free play in edition 2": [25, (player) => playFreely(player, 2)],
  Challenges: [8, playChallenge],
  "Games on decks": [8, onDeck((player, deck) => playFreely(player, 1, deck))],
  "Decks saved or uploaded": [1, async (player, { decks }) => decks.push(await addDeck(player))],
  "Decks edited, replaced or deleted": [2, onDeck(changeDeck)],
  "Decks studied": [1, onDeck(studyDeck)],
  Worksheets: [1, onDeck(printDeck)],
  "Visits to clubs": [8, visitClub],
  "Live rounds": [1, onDeck((player, deck) => playLiveRound(player, deck.id, poolOfDeck(deck)))],
  "Feeds read": [1, readFeed],
  "Bad requests": [4, sendNonsense],
};

const LOTS = Object.entries(VISITS).flatMap(([name, [weight, run]]) =>
  Array.from({ length: weight }, () => ({ name, run })),
);

/** Does one thing from start to finish, and gives its name. */
export async function visit(player: Player, own: Belongings): Promise<string> {
  const { name, run } = pick(LOTS);
  await run(player, own);
  return name;
}

export async function checkBelongings(player: Player, own: Belongings): Promise<void> {
  for (const deck of own.decks) await checkDeck(player, deck);
  for (const club of own.clubs) await checkClub(player, club);
}

async function visitClub(player: Player, { clubs }: Belongings): Promise<void> {
  if (clubs.length === 0 || oneIn(30)) clubs.push(await addClub(player));
  await attendClub(player, pick(clubs));
}

function onDeck(use: (player: Player, deck: Deck) => Promise<unknown>): Visit {
  return async (player, { decks }) => {
    if (decks.every(({ isDeleted }) => isDeleted)) decks.push(await addDeck(player));
    await use(player, pick(decks.filter(({ isDeleted }) => !isDeleted)));
  };
}

/** What each daily dealt first, and the most results seen of it. Neither may slip, even in a kill. */
const dealtBy = new Map<string, string>();
const playedOf = new Map<string, number>();

async function playDaily(player: Player, edition: number): Promise<void> {
  const date = daysAgo(
    edition === 1 ? EDITION_2_AGE + randomInt(1, 20) : pick([0, 0, EDITION_2_AGE]),
  );
  const [game, reverse] = [pick(GAME_IDS), oneIn(4)];
  // Left out, it is the featured one.
  const theme = oneIn(2) ? undefined : await anyTheme(player, edition);
  const query = `game=${game}&date=${date}${theme ? `&theme=${theme}` : ""}`;
  const cover = await player.ask<{ edition: number }>({ path: `/api/covers?${query}` });
  assert.equal(cover.edition, edition);

  const puzzle = { theme, date, reverse };
  const dealt = await GAMES[game](player, puzzle, THEMES);
  const name = `${query}&reverse=${reverse && game === "quiz"}`;
  assert.equal(dealt, dealtBy.get(name) ?? dealt, `The daily changed: ${name}`);
  dealtBy.set(name, dealt);

  const before = playedOf.get(query) ?? 0;
  const { played } = await player.ask<{ played: number }>({ path: `/api/results?${query}` });
  assert(played >= before, `Results were lost: ${query}`);
  playedOf.set(query, Math.max(played, playedOf.get(query) ?? 0));
}

async function anyTheme(player: Player, edition: number): Promise<string> {
  type Theme = { id: string; since: string | null; until: string | null };
  const { themes } = await player.ask<{ themes: Theme[] }>({ path: "/api/themes" });
  return pick(themes.filter(({ since, until }) => (edition === 1 ? !since : !until))).id;
}

function playFreely(player: Player, edition: number, deck?: Deck): Promise<string> {
  const choices = deck ? { theme: deck.id } : { edition, length: randomInt(4, 9) };
  const puzzle = { seed: randomUUID(), round: randomInt(1000), reverse: oneIn(3), ...choices };
  return GAMES[pick(GAME_IDS)](player, puzzle, deck ? poolOfDeck(deck) : THEMES);
}

async function playChallenge(player: Player): Promise<void> {
  const [game, word] = [pick(["word", "hangman"] as const), pick(DICTIONARY)];
  const pool: Pool = { ...THEMES, words: new Set([word]) };
  await GAMES[game](player, await player.ask(post("/api/challenges", { game, word })), pool);
}

async function readFeed(player: Player): Promise<void> {
  const feed = await player.ask<string>({ path: "/api/feed" });
  assert.equal(feed.match(/<entry>/g)?.length, 14);
  assert(feed.includes(`date=${daysAgo(1)}`) && feed.trimEnd().endsWith("</feed>"));
}

async function sendNonsense(player: Player): Promise<void> {
  await player.isRefused(move({ token: randomUUID() }, "a"), 400, "bad_token");
  await player.isRefused({ path: "/api/games", body: "{" }, 400, "bad_request");
  await player.isRefused({ path: `/api/decks/${"0".repeat(32)}` }, 404, "unknown_theme");
}
