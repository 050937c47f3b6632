// What a newcomer needs to know of the word game. It stands in for the last rows until they are needed.
import "./welcome.css";
import * as t from "#text/word.ts";
import type { Here } from "../../shell/here.ts";
import { h } from "../../ui/dom.ts";

const GUESSES_SHOWN_FOR = 3;
const MARKS = [
  ["A", "correct", t.rightPlace],
  ["B", "present", t.wrongPlace],
  ["C", "absent", t.notInIt],
];

let shown: HTMLElement | undefined;
let isOutgrown = false;

export function draw({ view }: Here): void {
  const board = document.querySelector(".board");
  // The open row is past any guesses that still wait to be judged.
  const used = [...(board?.children ?? [])].findIndex((row) => row.hasAttribute("aria-current"));
  isOutgrown ||= !!view?.outcome || used >= GUESSES_SHOWN_FOR;
  const isWanted = !!view && !isOutgrown && used >= 0;
  board?.classList.toggle("welcoming", isWanted);
  if (!isWanted) shown?.remove();
  else if (!shown?.isConnected) {
    const { emoji, name } = view.look;
    const task = view.theme
      ? t.sixGuessesAtAWord(h("b", {}, `${emoji} `, h("bdi", {}, name)))
      : [t.sixGuessesAtYourFriends];
    const marks = MARKS.map(([letter, mark, meaning]) =>
      h("li", {}, h("b", { "data-mark": mark, "aria-hidden": "true" }, letter), meaning),
    );
    shown = h(
      "div",
      { class: "welcome" },
      h("div", { class: "card", role: "note" }, h("p", {}, ...task), h("ul", {}, ...marks)),
    );
    board?.after(shown);
  }
}
