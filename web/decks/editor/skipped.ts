// The lines that gave no card, each of which can be made into one.
import { button, fill, h, set } from "../../lib/dom.ts";
import { count } from "../../lib/numbers.ts";
import type { Draft } from "../draft/draft.ts";
import type { Row } from "../draft/rows.ts";
import type { SkippedLine } from "../reader/reader.ts";
import { pager } from "./pager.ts";

const LINES_PER_PAGE = 5;

export function skippedLines(draft: Draft, add: (row: Row) => void) {
  const pages = pager("skipped lines", LINES_PER_PAGE, draw);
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
      h("p", { class: "quiet" }, `Line ${line}: ${reason}`),
      set(button("Make it a card", rescue, "link"), {
        "aria-label": `Make it a card: line ${line}`,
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
    fill(heading, `${count(lines.length, "line")} skipped`);
    fill(list, ...pages.pageOf(lines).map(item));
  }

  return { element, draw, lines: unrescued };
}
