// How everyone did on a daily, shown on its result card.
import { type Failure, send } from "../api/client.ts";
import type { Results } from "../api/types.ts";
import { fill, h } from "../lib/dom.ts";
import { LOST } from "../lib/games.ts";
import { count, percent } from "../lib/numbers.ts";
import type { Saved } from "../store/saved-games.ts";
import { chart, SCALES } from "./chart.ts";

/** With fewer results than this, a chart would say little and could point at a classmate. */
const ENOUGH = 5;
/** A date ends last at UTC−12, this long after it began at UTC. */
const DATE_LASTS_MS = 36 * 3_600_000;

export async function showEveryone(place: HTMLElement, { view, at }: Saved): Promise<void> {
  const { game, theme, date = "", outcome = LOST } = view;
  const note = (text: string) => h("p", { class: "quiet" }, text);
  const results = await send<Results>(`results?game=${game}&theme=${theme}&date=${date}`).catch(
    ({ message }: Failure) => {
      const why = message.includes("allowance") ? ` ${message}` : "";
      fill(place, note(`Everyone’s results are unavailable right now.${why}`));
    },
  );
  if (!results) return;
  const closesAt = Date.parse(date) + DATE_LASTS_MS;
  if (results.played < ENOUGH) {
    const why =
      Date.now() < closesAt
        ? `Too few results to compare yet: ${results.played} so far.`
        : "Too few played this on its day to compare.";
    fill(place, note(why));
    return;
  }

  const counts = Object.entries(results.distribution);
  const merit = (of: string) => (of === LOST ? -Infinity : SCALES[game].higherIsBetter ? +of : -of);
  const beaten = counts.filter(([other]) => merit(other) < merit(outcome));
  const better = percent(
    beaten.reduce((sum, [, games]) => sum + games, 0),
    results.played,
  );
  // The player's own game is among the results, unless it ended too late to count.
  const alike = (results.distribution[outcome] ?? 0) - (at < closesAt ? 1 : 0);
  const same =
    alike > 0 ? `the same as ${count(alike, "other player")}` : "nobody else did the same";
  const apart = view.game === "quiz" && (view.timed ? view.reverse && "Reversed" : "Untimed");
  const standing = apart
    ? `${apart} games aren’t compared.`
    : `You did better than ${better}, and ${same}.`;
  fill(
    place,
    chart(`How everyone did: ${SCALES[game].title.toLowerCase()}`, SCALES[game], counts, {
      label: "You",
      outcomes: apart ? [] : [outcome],
    }),
    note(`${count(results.played, "game")} played. ${standing}`),
  );
}
