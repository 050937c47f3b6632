// Plans a deck's coming dates, and holds its calendar and its early games to what was planned.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import type { Calendar, CalendarPuzzle, GameId, PlanRequest } from "../../web/api/types.ts";
import { post } from "../lib/client.ts";
import { inTurn, pick, shuffled } from "./chance.ts";
import { checkDeck, type Deck, newCards, type Plan, poolOfDeck } from "./decks.ts";
import { GAMES } from "./games.ts";
import { writeBoard } from "./groups.ts";
import { keyed, type Player } from "./player.ts";
import { type Pool, poolOf } from "./pool.ts";
import { ROUNDS } from "./quiz.ts";
import { daysAgo } from "./server.ts";

/** Past the dates that edits pin, since those take no plan. */
const DATES = [-10, -11, -12].map(daysAgo);
/** How many cards to choose. A crossword needs enough that four are sure to cross. */
const HANDS = { word: 1, hangman: 1, quiz: ROUNDS, crossword: 30 };

/** Fills in the plan, and gives its pool if that is not the deck's. */
type Step = (player: Player, deck: Deck, plan: Plan) => Promise<Pool | undefined>;

const nextStep = inTurn<[Step, GameId[]]>([
  [dealAgain, Object.keys(GAMES) as GameId[]],
  [choose, Object.keys(HANDS) as GameId[]],
  [writeGroups, ["groups"]],
  [writeQuiz, ["quiz"]],
  [restore, ["word", "quiz"]],
]);

export async function planDate(player: Player, deck: Deck): Promise<void> {
  const [step, games] = nextStep();
  const plan: Plan = { date: pick(DATES), game: pick(games) };
  const { date, game } = plan;
  const pool = (await step(player, deck, plan)) ?? poolOfDeck(deck);
  deck.plans = [...deck.plans.filter((old) => old.date !== date || old.game !== game), plan];

  const { answers } = await checkPlan(player, deck, plan);
  const puzzle = { game, theme: deck.id, date };
  await player.isRefused(post("/api/games", puzzle), 422, "date_not_open");
  const dealt = await GAMES[game](player, { ...puzzle, key: deck.key }, pool);
  assert.deepEqual(dealt.toSorted(), answers.toSorted());
}

export async function checkPlans(player: Player, deck: Deck): Promise<void> {
  for (const plan of deck.plans) await checkPlan(player, deck, plan);
}

async function checkPlan(player: Player, deck: Deck, plan: Plan): Promise<CalendarPuzzle> {
  const shown = await preview(player, deck, plan);
  assert.equal(shown.plan, plan.kind, `${JSON.stringify(plan)} shows as ${JSON.stringify(shown)}`);
  if (plan.written) assert.deepEqual(shown.answers.toSorted(), plan.written.toSorted());
  // A crossword uses those of its cards that fit.
  if (plan.game === "crossword") assert(idsOf(shown).every((id) => plan.ids?.includes(id) ?? true));
  else if (plan.ids) assert.deepEqual(idsOf(shown).toSorted(), plan.ids.toSorted());
  return shown;
}

async function dealAgain(player: Player, deck: Deck, plan: Plan): Promise<undefined> {
  const before = await preview(player, deck, plan);
  await send(player, deck, plan, { again: true });
  const after = await preview(player, deck, plan);
  // One card could well come again by chance.
  if (after.cards.length > 1) assert.notDeepEqual(after.answers, before.answers);
  plan.kind = "again";
  if (plan.game !== "crossword" && plan.game !== "groups") plan.ids = idsOf(after);
}

async function choose(player: Player, deck: Deck, plan: Plan): Promise<undefined> {
  const { cards } = (await checkDeck(player, deck)) ?? assert.fail("It was deleted");
  const chosen = shuffled(cards).slice(0, HANDS[plan.game as keyof typeof HANDS]);
  plan.kind = "cards";
  plan.ids = chosen.map(({ id }) => id);
  await send(player, deck, plan, { cards: plan.ids });
}

async function writeGroups(player: Player, deck: Deck, plan: Plan): Promise<Pool> {
  const [groups, pool] = writeBoard(deck.language);
  await send(player, deck, plan, { groups });
  plan.kind = "written";
  plan.written = groups.flatMap(({ words }) => words);
  return pool;
}

async function writeQuiz(player: Player, deck: Deck, plan: Plan): Promise<Pool> {
  const questions = newCards(deck.language, ROUNDS).map(({ front, back }) => {
    return { prompt: front, answer: back, wrong: ["A", "B", "C"].map((it) => it + randomInt(100)) };
  });
  await send(player, deck, plan, { questions });
  plan.kind = "written";
  plan.written = questions.map(({ answer }) => answer);
  return poolOf(
    [],
    questions.map(({ prompt, answer }) => [prompt, answer]),
  );
}

async function restore(player: Player, deck: Deck, plan: Plan): Promise<undefined> {
  await player.ask(keyed(deck, "DELETE", pathOf(deck, plan)), 204);
  const usual = await preview(player, deck, plan);
  await send(player, deck, plan, { again: true });
  await player.ask(keyed(deck, "DELETE", pathOf(deck, plan)), 204);
  assert.deepEqual(await preview(player, deck, plan), usual);
}

async function preview(player: Player, deck: Deck, { date, game }: Plan): Promise<CalendarPuzzle> {
  const call = keyed(deck, "GET", `/api/decks/${deck.id}/calendar?date=${date}`);
  const day = (await player.ask<Calendar>(call)).days.find((day) => day.date === date);
  return day?.puzzles.find((one) => one.game === game) ?? assert.fail(`${date} has no ${game}`);
}

function send(player: Player, deck: Deck, plan: Plan, wish: PlanRequest): Promise<void> {
  return player.ask(keyed(deck, "PUT", pathOf(deck, plan), wish), 204);
}

function pathOf({ id }: Deck, { date, game }: Plan): string {
  return `/api/decks/${id}/calendar/${date}/${game}`;
}

function idsOf({ cards }: CalendarPuzzle): number[] {
  return cards.map(({ id }) => id ?? 0);
}
