// How everyone did on a daily, shown on its result card.
import * as t from "#text/today.ts";
import { type Failure, send } from "../api/client.ts";
import type { DayResults } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { LOST } from "../games/registry.ts";
import { percent } from "../i18n/format.ts";
import type { GameOver } from "../shell/screen.ts";
import { sharedSlot } from "../store/storage.ts";
import { fill, h } from "../ui/dom.ts";
import { chart } from "./chart.ts";

/** With fewer results than this, a chart would say little and could point at a classmate. */
const ENOUGH = 5;
/** A date ends last at UTC−12, this long after it began at UTC. */
const DATE_LASTS_MS = 36 * 3_600_000;

/** One request serves a sitting's five games. */
const FRESH_MS = 30 * 60_000;

type Kept = DayResults & { query: string; at: number };
const stored = sharedSlot<Kept>("everyone", ({ games, at }) => games && at);

/** `standing` gets how the player compares, and `place` the chart. */
export async function showEveryone(
  standing: HTMLElement,
  place: HTMLElement,
  { saved, justEnded }: GameOver,
): Promise<void> {
  const { view, at } = saved;
  const { game, theme, date = "", outcome = LOST } = view;
  const note = (text: string) => h("p", { class: "quiet" }, text);
  const all = await fetchResults(`theme=${theme}&date=${date}`, justEnded).catch(
    ({ message, reason }: Failure) => {
      const why = reason?.endsWith("quota_spent") && message;
      fill(place, note(t.everyonesResultsAreUnavailable), why && note(why));
    },
  );
  if (!all) return;
  const { scales, everyone, apart: whyApart } = DETAILS[game];
  const [scale, apart, closesAt] = [scales[""], whyApart?.(view), Date.parse(date) + DATE_LASTS_MS];
  const counts = Object.entries(all.games[game]?.distribution ?? {});
  // A copy from before the game ended can't have it.
  if (all.at < at && at < closesAt && !apart) counts.push([outcome, 1]);
  const sum = (some: typeof counts) => some.reduce((sum, [, games]) => sum + games, 0);
  const played = sum(counts);
  if (played < ENOUGH) {
    fill(
      place,
      note(Date.now() < closesAt ? t.tooFewResultsToCompare(played) : t.tooFewPlayedThisOnItsDay),
    );
    return;
  }
  const merit = (of: string) => (of === LOST ? -Infinity : scale.higherIsBetter ? +of : -of);
  const beaten = sum(counts.filter(([other]) => merit(other) < merit(outcome)));
  if (!apart && beaten > 0) standing.append(" · ", t.youDidBetterThan(percent(beaten, played)));
  fill(
    place,
    chart(everyone, scale, counts, { label: t.you, outcomes: apart ? [] : [outcome] }),
    note([t.gamesPlayed(played), apart].filter(Boolean).join(" ")),
  );
}

async function fetchResults(query: string, mayBeKept: boolean): Promise<Kept> {
  const known = stored.read();
  if (mayBeKept && known?.query === query && Math.abs(Date.now() - known.at) < FRESH_MS)
    return known;
  const fresh = { ...(await send<DayResults>(`results/day?${query}`)), query, at: Date.now() };
  stored.write(fresh);
  return fresh;
}
