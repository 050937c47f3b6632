// How everyone did on a daily, shown on its result card.
import * as t from "#text/today.ts";
import { type Failure, send } from "../api/client.ts";
import type { Results } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { LOST } from "../games/registry.ts";
import { percent } from "../i18n/format.ts";
import type { Saved } from "../store/saved-games.ts";
import { fill, h } from "../ui/dom.ts";
import { chart } from "./chart.ts";

/** With fewer results than this, a chart would say little and could point at a classmate. */
const ENOUGH = 5;
/** A date ends last at UTC−12, this long after it began at UTC. */
const DATE_LASTS_MS = 36 * 3_600_000;

export async function showEveryone(place: HTMLElement, { view, at }: Saved): Promise<void> {
  const { game, theme, date = "", outcome = LOST } = view;
  const note = (text: string) => h("p", { class: "quiet" }, text);
  const results = await send<Results>(`results?game=${game}&theme=${theme}&date=${date}`).catch(
    ({ message, reason }: Failure) => {
      const why = reason?.endsWith("quota_spent") && message;
      fill(place, note(t.everyonesResultsAreUnavailable), why && note(why));
    },
  );
  if (!results) return;
  const closesAt = Date.parse(date) + DATE_LASTS_MS;
  if (results.played < ENOUGH) {
    const why =
      Date.now() < closesAt ? t.tooFewResultsToCompare(results.played) : t.tooFewPlayedThisOnItsDay;
    fill(place, note(why));
    return;
  }

  const {
    scales: { "": scale },
    everyone,
    apart: whyApart,
  } = DETAILS[game];
  const counts = Object.entries(results.distribution);
  const merit = (of: string) => (of === LOST ? -Infinity : scale.higherIsBetter ? +of : -of);
  const beaten = counts.filter(([other]) => merit(other) < merit(outcome));
  const better = percent(
    beaten.reduce((sum, [, games]) => sum + games, 0),
    results.played,
  );
  // The player's own game is among the results, unless it ended too late to count.
  const alike = (results.distribution[outcome] ?? 0) - (at < closesAt ? 1 : 0);
  const apart = whyApart?.(view);
  const standing =
    apart || (alike > 0 ? t.youDidBetterThan(better, alike) : t.youDidBetterThanAndNobody(better));
  fill(
    place,
    chart(everyone, scale, counts, {
      label: t.you,
      outcomes: apart ? [] : [outcome],
    }),
    note([t.gamesPlayed(results.played), standing].join(" ")),
  );
}
