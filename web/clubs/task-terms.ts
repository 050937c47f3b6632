// The fields that a new task and a changed one share: its title, its dates and which try counts.
import * as t from "#text/clubs.ts";
import { LONGEST_CLUB_NAME } from "../api/limits.ts";
import type { Task } from "../api/types.ts";
import { today } from "../i18n/dates.ts";
import { textBox } from "../ui/acting.ts";
import { h } from "../ui/dom.ts";
import { field, toggle } from "../ui/forms.ts";

export type Terms = Pick<Task, "title" | "opens" | "due" | "counts">;

export function termFields({ title: given, opens: from = today(), due: until, counts }: Terms) {
  const title = textBox(LONGEST_CLUB_NAME, given);
  title.required = false;
  const opens = h("input", { type: "date", required: true, value: from < until ? from : until });
  const due = h("input", { type: "date", required: true, value: until });
  return {
    fields: [
      field(t.titleIfYouLike, title),
      h("div", { class: "fields" }, field(t.starts, opens), field(t.due, due)),
      toggle(t.bestTryCounts, t.otherwiseTheFirst, counts === "best", (isOn) => {
        counts = isOn ? "best" : "first";
      }),
    ],
    read: () => ({
      title: title.value,
      opens: opens.value,
      due: due.value,
      counts,
      utc_offset: -new Date(`${due.value}T23:59`).getTimezoneOffset(),
    }),
  };
}
