// How many played and won on each date. It is a list underneath, so it reads as well as it looks.
import "./audience.css";
import * as t from "#text/ui.ts";
import type { Audience } from "../api/types.ts";
import { formatDate } from "../i18n/dates.ts";
import { type Child, h } from "./dom.ts";

export function audienceChart({ days }: Audience): Child[] {
  const most = Math.max(...days.map(({ played }) => played));
  if (most === 0) return [h("p", { class: "quiet" }, t.nobodyHasFinishedADaily(days.length))];
  const short = (date = "") => formatDate(date, { month: "short", day: "numeric" });
  const columns = days.map(({ date, played, won }) => {
    const label = t.playedAndWonOn(short(date), played, won);
    const column = h("li", { title: label }, h("span", { class: "spoken" }, label));
    column.style.setProperty("--played", `${played / most}`);
    column.style.setProperty("--won", `${(100 * won) / (played || 1)}%`);
    return column;
  });
  const sum = (part: "played" | "won") => days.reduce((sum, day) => sum + day[part], 0);
  return [
    h(
      "div",
      { class: "audience" },
      h(
        "p",
        { class: "quiet key" },
        h("span", {}, t.gamesPlayed(sum("played"))),
        h("span", {}, t.gamesWon(sum("won"))),
      ),
      h("p", { class: "quiet top", "aria-hidden": "true" }, t.peak(most)),
      h("ol", {}, ...columns),
      h(
        "p",
        { class: "quiet ends", "aria-hidden": "true" },
        ...[days[0], days.at(-1)].map((day) => h("span", {}, short(day?.date))),
      ),
    ),
  ];
}
