// The lines that gave no card, each of which can be made into one.
import * as t from "#text/decks.ts";
import { say } from "../../i18n/say.ts";
import { button, fill, h, set } from "../../ui/dom.ts";
import type { Draft } from "../draft/draft.ts";
import type { Row } from "../draft/rows.ts";
import type { SkippedLine } from "../reader/reading.ts";
import { pager } from "./pager.ts";

const LINES_PER_PAGE = 5;

export function skippedLines(draft: Draft, add: (row: Row) => void) {
  const pages = pager(
    { earlier: t.earlierSkippedLines, later: t.laterSkippedLines, page: t.pageOfSkippedLines },
    LINES_PER_PAGE,
    draw,
  );
  const [heading, list] = [h("h3"), h("ul", { class: "skipped" })];
  const element = h("div", { class: "stack" }, heading, list, pages.element);

  function item({ line, text, reason, front, back }: SkippedLine): HTMLElement {
    const rescue = () => {
      add({ front: front ?? (back ? "" : text), back: back ?? "", group: "", rescued: text });
      draw();
    };
    return h(
      "li",
      {},
      h("q", { dir: "auto" }, text),
      h("p", { class: "quiet" }, t.lineAndReason(line, say(reason))),
      set(button(t.makeItACard, rescue, "link"), {
        "aria-label": t.makeItACardLine(line),
      }),
    );
  }

  function unrescued(): SkippedLine[] {
    const rescued = new Set(draft.rows.map((row) => row.rescued));
    return draft.list?.notes?.skipped.filter(({ text }) => !rescued.has(text)) ?? [];
  }

  function draw(): void {
    const lines = unrescued();
    element.hidden = lines.length === 0;
    fill(heading, t.linesSkipped(lines.length));
    fill(list, ...pages.pageOf(lines).map(item));
  }

  return { element, draw, lines: unrescued };
}
