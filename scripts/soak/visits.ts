// The mix of things that players do.
import assert from "node:assert/strict";
import { randomInt, randomUUID } from "node:crypto";
import { post } from "../lib/client.ts";
import { CARDS, DICTIONARY } from "../lib/words.ts";
import { oneIn, pick } from "./chance.ts";
import { playCrossword } from "./crossword.ts";
import { checkDeck, type Deck, replaceDeck, saveDeck } from "./decks.ts";
import { playHangman } from "./hangman.ts";
import { move, type Player } from "./player.ts";
import { playQuiz } from "./quiz.ts";
import { playWord } from "./word.ts";

const TODAY = new Date().toISOString().slice(0, 10);
const WORDS = CARDS.map(([word]) => word);
const ANSWERS = new Map(CARDS.map(([word, clue]) => [clue, word]));

/** The word game twice, since it is the most played. */
const GAMES = ["word", "word", "hangman", "quiz"] as const;
type Game = (typeof GAMES)[number];

/** What each daily dealt first. It must deal the same to everyone, across restarts too. */
const dailies = new Map<string, string>();

/** Does one thing from start to finish, and says whether it was a game. */
export async function visit(player: Player, ownDecks: Deck[]): Promise<boolean> {
  const isGame = ownDecks.length > 0 && !oneIn(8);
  if (isGame) await playAny(player, ownDecks);
  else if (oneIn(2)) await editDecks(player, ownDecks);
  else await sendNonsense(player);
  return isGame;
}

async function playAny(player: Player, ownDecks: Deck[]): Promise<unknown> {
  const roll = randomInt(10);
  if (roll < 4) return playDaily(player);
  if (roll < 5) return playChallenge(player);
  if (roll < 6) return playDeck(player, pick(ownDecks));
  const puzzle = { seed: randomUUID(), round: randomInt(1000), length: randomInt(4, 9) };
  if (roll < 7) return playCrossword(player, puzzle, WORDS);
  return play(player, pick(GAMES), puzzle, WORDS);
}

function play(player: Player, game: Game, puzzle: object, words: string[], answers = ANSWERS) {
  if (game === "quiz") return playQuiz(player, puzzle, answers);
  return (game === "word" ? playWord : playHangman)(player, puzzle, words);
}

async function playDaily(player: Player): Promise<void> {
  const { themes } = await player.ask<{ themes: { id: string }[] }>({ path: "/api/themes" });
  const [game, theme] = [pick(GAMES), pick(themes).id];
  const dealt = await play(player, game, { theme, date: TODAY }, WORDS);
  const query = `game=${game}&theme=${theme}&date=${TODAY}`;
  assert.equal(dealt, dailies.get(query) ?? dealt, `The daily changed: ${query}`);
  dailies.set(query, dealt);
  await player.ask({ path: `/api/results?${query}` });
}

async function playChallenge(player: Player): Promise<void> {
  const [game, word] = [pick(["word", "hangman"] as const), pick(DICTIONARY)];
  await play(player, game, await player.ask(post("/api/challenges", { game, word })), [word]);
}

async function playDeck(player: Player, { id, cards }: Deck): Promise<void> {
  const words = cards.map(({ front }) => front);
  const answers = new Map(cards.map(({ front, back }) => [front, back]));
  await play(player, pick(GAMES), { theme: id, seed: randomUUID() }, words, answers);
}

async function editDecks(player: Player, decks: Deck[]): Promise<void> {
  const old = oneIn(4) ? decks.pop() : undefined;
  const deck = old ? await replaceDeck(player, old) : await saveDeck(player);
  decks.push(deck);
  await checkDeck(player, deck);
}

async function sendNonsense(player: Player): Promise<void> {
  await player.isRefused(move({ token: randomUUID() }, "a"), 400, "bad_token");
  await player.isRefused({ path: "/api/games", body: "{" }, 400, "bad_request");
  await player.isRefused({ path: `/api/decks/${"0".repeat(32)}` }, 404, "unknown_theme");
}
