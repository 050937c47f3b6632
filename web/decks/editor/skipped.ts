// The lines that gave no card, each of which can be made into one.
import * as t from "#text/decks.ts";
import { say } from "../../i18n/say.ts";
import { button, fill, h, set } from "../../ui/dom.ts";
import type { Draft, List } from "../draft/draft.ts";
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

  function item(skipped: SkippedLine): HTMLElement {
    const { line, text, front, back } = skipped;
    const rescue = () => {
      add({ front: front ?? (back ? "" : text), back: back ?? "", group: "", rescued: text });
      draw();
    };
    return h(
      "li",
      {},
      h("q", { dir: "auto" }, text),
      h("p", { class: "quiet" }, whySkipped(draft.list, skipped)),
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

/** A sheet has rows, where a text has lines. */
export function whySkipped(list: List | undefined, { line, reason }: SkippedLine): string {
  const isSheet = Array.isArray(list?.sheets[list.chosen]?.content);
  return (isSheet ? t.rowAndReason : t.lineAndReason)(line, say(reason));
}
