// A bar chart of outcomes. It is a table underneath, so it reads as well as it looks.
import "./chart.css";
import { LOCALE } from "#text/language.ts";
import type { Scale } from "../games/details-of.ts";
import { LOST } from "../games/registry.ts";
import { h } from "../ui/dom.ts";

/** Bars for the outcomes in `marked` carry its label, such as "You". */
export function chart(
  caption: string,
  scale: Scale,
  counts: [outcome: string, count: number][],
  marked: { label: string; outcomes: string[] },
): HTMLElement {
  const barOf = (outcome: string) =>
    outcome === LOST ? scale.bars.length : scale.barOf(Number(outcome));
  const labels = [...scale.bars, scale.lost];
  const totals = labels.map(() => 0);
  for (const [outcome, count] of counts)
    totals[barOf(outcome)] = (totals[barOf(outcome)] ?? 0) + count;

  const rows = labels.map((label, number) => {
    const total = totals[number] ?? 0;
    const isMarked = marked.outcomes.some((outcome) => barOf(outcome) === number);
    const bar = h(
      "span",
      { class: isMarked && "marked" },
      total.toLocaleString(LOCALE),
      isMarked && ` · ${marked.label}`,
    );
    bar.style.setProperty("--share", `${total / Math.max(1, ...totals)}`);
    return h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, bar));
  });
  return h("table", { class: "chart" }, h("caption", {}, caption), h("tbody", {}, ...rows));
}
