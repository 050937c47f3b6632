// What a browser holds after ten years of play.
import { randomInt } from "node:crypto";
import { GAME_IDS } from "../../../web/games/registry.ts";
import { addDays } from "../../../web/i18n/dates.ts";
import { longHistory } from "../../lib/long-history.ts";
import { win } from "../clubs.ts";
import { TODAY } from "../workerd.ts";
import type { Rig } from "./rig.ts";

/** The page keeps 200 finished boards. */
const DAYS_OF_BOARDS = 40;

export const YEARS = { small: "no history", large: "ten years" };

export function tenYears(): Record<string, string[]> {
  return longHistory(TODAY, (below) => randomInt(below));
}

export async function veteransSlots(rig: Rig): Promise<Record<string, unknown>> {
  const slots: Record<string, unknown> = tenYears();
  for (const game of GAME_IDS) {
    const view = await win(rig, game);
    for (let age = 1; age <= DAYS_OF_BOARDS; age++) {
      const date = addDays(TODAY, -age);
      const board = { view: { ...view, date }, at: Date.parse(date), state: "done" };
      slots[`game:${date}/${game}/${view.theme}`] = board;
    }
  }
  return slots;
}
