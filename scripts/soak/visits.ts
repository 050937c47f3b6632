// The mix of things that players do.
import { randomInt, randomUUID } from "node:crypto";
import type { GameId } from "../../web/api/types.ts";
import { post } from "../lib/client.ts";
import { DICTIONARY } from "../lib/words.ts";
import { finishDaily } from "./audience.ts";
import type { Belongings } from "./belongings.ts";
import { planDate } from "./calendar.ts";
import { inTurn, oneIn, pick } from "./chance.ts";
import { teachClass } from "./classes.ts";
import { addClub, attendClub } from "./clubs.ts";
import { playMini } from "./crossword.ts";
import { type Edition, playDaily } from "./dailies.ts";
import { addDeck, changeDeck, type Deck, poolOfDeck, printDeck, studyDeck } from "./decks.ts";
import { GAMES } from "./games.ts";
import { playGroups, writeBoard } from "./groups.ts";
import { move, type Player } from "./player.ts";
import { type Pool, SPANISH_THEMES, THEMES } from "./pool.ts";
import { readSite } from "./reading.ts";
import { playLiveRound } from "./rooms.ts";
import { syncCopy } from "./sync.ts";

/** The word game twice, since it is the most played. Groups has visits of its own. */
const GAME_IDS: GameId[] = ["word", "word", "hangman", "quiz", "crossword"];
/** Free play's first rounds are minis. */
const FREE_MINIS = 100;

type Visit = (player: Player, own: Belongings) => Promise<unknown>;

/** Each by its name in the report, with how often it is chosen. */
export const VISITS: Record<string, [weight: number, visit: Visit]> = {
  "Dailies of edition 1": [4, (player) => playDaily(player, pick(GAME_IDS), 1)],
  "Dailies of edition 2": [5, (player) => playDaily(player, pick(GAME_IDS), 2)],
  "Dailies of edition 3": [12, (player) => playDaily(player, pick(GAME_IDS), 3)],
  "Dailies in Spanish": [5, (player) => playDaily(player, pick(GAME_IDS), 3, "es")],
  "Dailies of Groups": [3, (player) => playDaily(player, "groups", 3)],
  "Free play in edition 1": [4, (player) => playFreely(player, onThemes(1), THEMES)],
  "Free play in edition 2": [5, (player) => playFreely(player, onThemes(2), THEMES)],
  "Free play in edition 3": [10, (player) => playFreely(player, onThemes(3), THEMES)],
  "Free play in Spanish": [4, (player) => playFreely(player, { language: "es" }, SPANISH_THEMES)],
  "Free play of Groups": [2, (player) => playGroups(player, anyRound(), THEMES)],
  "Free play of minis": [3, (player) => playMini(player, anyRound(FREE_MINIS), THEMES)],
  "Challenges on a word": [4, playChallenge],
  "Challenges of Groups": [2, playOwnBoard],
  "Games on decks": [
    5,
    onDeck((player, deck) => playFreely(player, { theme: deck.id }, poolOfDeck(deck))),
  ],
  "Groups on decks": [
    2,
    onDeck((player, deck) =>
      playGroups(player, { ...anyRound(), theme: deck.id }, poolOfDeck(deck)),
    ),
  ],
  "Decks saved or uploaded": [1, async (player, { decks }) => decks.push(await addDeck(player))],
  "Decks edited, replaced or deleted": [4, onDeck(changeDeck)],
  "Decks studied": [1, onDeck(studyDeck)],
  Worksheets: [1, onDeck(printDeck)],
  "Dates planned, and played early": [3, onDeck(planDate)],
  "Decks' dailies counted": [1, onDeck(finishDaily)],
  "Visits to clubs": [5, visitClub],
  "Visits to classes": [2, (player, { classes }) => teachClass(player, classes)],
  "Copies synced": [6, (player, { copies }) => syncCopy(player, copies)],
  "Live rounds": [1, onDeck((player, deck) => playLiveRound(player, deck.id, poolOfDeck(deck)))],
  "Feeds and other lists read": [1, readSite],
  "Bad requests": [2, sendNonsense],
};

const nextLot = inTurn(
  Object.entries(VISITS).flatMap(([name, [weight, run]]) =>
    Array.from({ length: weight }, () => ({ name, run })),
  ),
);

/** Does one thing from start to finish, and gives its name. */
export async function visit(player: Player, own: Belongings): Promise<string> {
  const { name, run } = nextLot();
  await run(player, own);
  return name;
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

function anyRound(rounds = 1000): object {
  return { seed: randomUUID(), round: randomInt(rounds) };
}

function onThemes(edition: Edition): object {
  return { edition, length: randomInt(4, 9) };
}

function playFreely(player: Player, choices: object, pool: Pool): Promise<string[]> {
  return GAMES[pick(GAME_IDS)](player, { ...anyRound(), reverse: oneIn(3), ...choices }, pool);
}

async function playChallenge(player: Player): Promise<void> {
  const [game, word] = [pick(["word", "hangman"] as const), pick(DICTIONARY)];
  const pool: Pool = { ...THEMES, words: new Set([word]) };
  await GAMES[game](player, await player.ask(post("/api/challenges", { game, word })), pool);
}

async function playOwnBoard(player: Player): Promise<void> {
  const [groups, pool] = writeBoard("");
  await playGroups(
    player,
    await player.ask(post("/api/challenges", { game: "groups", groups })),
    pool,
  );
}

async function sendNonsense(player: Player): Promise<void> {
  await player.isRefused(move({ token: randomUUID() }, "a"), 400, "bad_token");
  await player.isRefused({ path: "/api/games", body: "{" }, 400, "bad_request");
  await player.isRefused({ path: `/api/decks/${"0".repeat(32)}` }, 404, "unknown_theme");
  const inSpanish = post("/api/games", { game: "groups", language: "es", ...anyRound() });
  await player.isRefused(inSpanish, 422, "not_playable");
}
