// Finishes a deck's open daily, and holds its owner's chart to a count kept here.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Audience, Calendar, WordView } from "../../web/api/types.ts";
import { oneIn } from "./chance.ts";
import type { Deck } from "./decks.ts";
import { keyed, type Player } from "./player.ts";

const MOST_LOOKS = 50;

export async function finishDaily(player: Player, deck: Deck): Promise<void> {
  const { days } = await player.ask<Calendar>(keyed(deck, "GET", `/api/decks/${deck.id}/calendar`));
  const { date, puzzles } = days.find(({ open }) => open) ?? assert.fail("No date is open");
  const answer = puzzles.find(({ game }) => game === "word")?.answers[0] ?? assert.fail("No word");
  const view = await player.start<WordView>({ game: "word", theme: deck.id, date });
  const wins = oneIn(2);
  deck.audience.played++;
  deck.audience.won += Number(wins);

  // A game is counted after its reply, so a kill can lose the count. Ending it again counts it once.
  let kills: number | undefined;
  for (let look = 0; look < MOST_LOOKS; look++) {
    if (kills !== player.kills) {
      kills = player.kills;
      const { status } = await player.move(view, wins ? answer : "give_up");
      assert.equal(status, wins ? "won" : "lost");
    }
    if ((await totals(player, deck)).played >= deck.audience.played) break;
    await sleep(100);
  }
  await checkAudience(player, deck);
}

export async function checkAudience(player: Player, deck: Deck): Promise<void> {
  assert.deepEqual(await totals(player, deck), deck.audience);
}

async function totals(player: Player, deck: Deck): Promise<Deck["audience"]> {
  const { days } = await player.ask<Audience>(keyed(deck, "GET", `/api/decks/${deck.id}/audience`));
  const sum = (name: "played" | "won") => days.reduce((total, day) => total + day[name], 0);
  return { played: sum("played"), won: sum("won") };
}
