// What the states of several areas are given.
import { habits as crossword } from "../../web/games/crossword/habits.ts";
import { habits as quiz } from "../../web/games/quiz/habits.ts";
import { addDays } from "../../web/i18n/dates.ts";
import { mostPoints } from "../../web/store/day.ts";
import { toLine } from "../../web/store/history.ts";
import { saveDeck } from "../browser/teacher.js";
import { NOON, TODAY } from "../browser/today.js";
import { playedOut, winningMoves } from "../support/solving.js";

export const LONG = "Pneumonoultramicroscopicsilicovolcanoconiosis".repeat(2);
export const LONG_NAME = LONG.slice(0, 40);
export const WIDE_NAME = "W".repeat(24);
export const CARDS = ["otter", "heron", "stoat", "hippopotamus"].map(
  (word, n) => `${word}\t${n} ${LONG}`,
);
export const MORE_CARDS = [...CARDS, `caterpillar\t4 ${LONG}`];
export const GROUPED_CARDS = [
  "word\tmeaning\tgroup",
  ...Array.from({ length: 21 }, (_, n) => `word ${n}\tmeaning ${n}\t${n % 2 ? LONG : "Unit"}`),
];
export const NOW = Date.parse(NOON);
export const YESTERDAY = addDays(TODAY, -1);

export const bearer = (key) => ({ authorization: `Bearer ${key}` });

export function stored(slots) {
  return (world) => void Object.assign(world.stored, slots);
}

export function aDeck(cards = CARDS, query = {}) {
  return async ({ site }) => ({
    deck: await saveDeck(site, cards, { name: LONG_NAME, separator: "tab", ...query }),
  });
}

export function ownsDeck({ stored, deck: { id, key, name } }) {
  stored.decks = [{ id, key, name }];
}

export async function deckDeleted({ site, deck }) {
  await site.request(`/api/decks/${deck.id}`, { method: "DELETE", headers: bearer(deck.key) });
}

export const wins = winningMoves;
export const givesUp = () => ["give_up"];

/** A daily as it stands after `moves(peeked)`, with its line in the history if that ends it. */
export function played(game, moves, date = TODAY) {
  return async (world) => {
    const view = await playedOut(world.site, { game, date, theme: world.deck?.id }, moves);
    const { theme, outcome, points, gave_up: gaveUp } = view;
    const board = { view, at: NOW, state: outcome ? "done" : "started" };
    world.stored[`game:${date}/${game}/${theme}`] = board;
    if (!outcome) return { view };
    const score = { points, outOf: mostPoints(view), gaveUp };
    const habits = { crossword, quiz }[game];
    const [fact, variant = ""] = [habits?.fact(view), habits?.variant?.(view)];
    remember(world, { day: date, game, theme, outcome, score, fact, variant });
    return { view };
  };
}

/** The word game was won on each of these many days, the last of them `ago` days back. */
export function streak(days, ago = 1) {
  return (world) => {
    for (let age = ago; age < ago + days; age++) {
      const outcome = `${1 + (age % 6)}`;
      remember(world, { day: addDays(TODAY, -age), game: "word", theme: "food", outcome });
    }
  };
}

export function remember({ stored }, game) {
  const name = `history:${game.day.slice(0, 7)}`;
  const line = toLine({ puzzle: game.day, variant: "", at: 0, revision: 1, ...game });
  stored[name] = [...(stored[name] ?? []), line];
}

/** The first of them is playing. */
export function playersNamed(...names) {
  const all = names.map((name, place) => ({ id: place + 1, name }));
  return stored({ players: { version: 2, current: 1, all, lastId: all.length } });
}

/** As a step, it cuts the page off from then on. */
export function unreachable(pattern = "**/api/**") {
  return async ({ page }) => void (await page.route(pattern, (route) => route.abort()));
}

export function unanswered(pattern = "**/api/**") {
  return async ({ player }) => void (await player.hold(pattern));
}
