// A keen player's ten years, made up: five dailies and two free games a day, and a deck studied both ways.
import { MOST_CARDS } from "../../web/api/limits.ts";
import { GAME_IDS } from "../../web/games/registry.ts";
import { addDays } from "../../web/i18n/dates.ts";
import { toLine } from "../../web/store/history.ts";
import { toLine as toStudyLine } from "../../web/store/study.ts";

const DAYS = 3653;
const THEMES = "animals arts body crime food history home money myth nature sea work".split(" ");

/** The slots that hold it, by name. `roll` gives a number under its argument. */
export function longHistory(
  last: string,
  roll: (below: number) => number,
): Record<string, string[]> {
  const slots: Record<string, string[]> = {};
  for (let age = DAYS; age > 0; age--) {
    const [day, theme] = [addDays(last, -age), THEMES[roll(THEMES.length)] as string];
    let at = Date.parse(day) + roll(80_000_000);
    const lines = [...GAME_IDS, "word" as const, "word" as const].map((game, place) => {
      at += roll(300_000);
      const isDaily = place < GAME_IDS.length;
      return toLine({
        ...{ day, game, theme, at, revision: 1, variant: game === "quiz" ? "10" : "" },
        puzzle: isDaily ? day : `~k3x9q2mz.${2 * (DAYS - age) + place}.5.e3`,
        outcome: `${roll(game === "quiz" ? 1500 : 6) + 1}`,
        ...(isDaily && { score: { points: roll(26), outOf: 100, gaveUp: false } }),
        fact: game === "crossword" ? `${roll(300)}` : undefined,
      });
    });
    const name = `history:${day.slice(0, 7)}`;
    slots[name] = [...(slots[name] ?? []), ...lines];
  }
  slots[`study:${"d".repeat(32)}`] = Array.from({ length: 2 * MOST_CARDS }, (_, place) =>
    toStudyLine({
      key: `${place >> 1}${"fb"[place % 2]}`,
      mark: roll(2 ** 32).toString(36),
      stability: (roll(4000) + 1) / 10,
      difficulty: 1 + roll(900) / 100,
      at: Date.parse(last) - roll(365 * 86_400) * 1000,
      isWeak: roll(10) === 0,
    }),
  );
  return slots;
}
