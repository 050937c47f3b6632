import "./review.css";
import { post } from "../api/client.ts";
import type { Review, WordView } from "../api/types.ts";
import { openDialog } from "../lib/dialog.ts";
import { h } from "../lib/dom.ts";
import { load } from "../lib/forms.ts";
import { count } from "../lib/numbers.ts";
import { SITE_NAME } from "../lib/site.ts";
import type { Here } from "../shell/here.ts";

export function open({ view }: Here): void {
  if (view?.game !== "word") return;
  load(openDialog("Your guesses"), async () => {
    const { rows } = await post<Review>("reviews", { token: view.token });
    const method = `Of the words that ${SITE_NAME} deals, the best guess leaves the fewest on average`;
    const estimate = rows.some((row) => row.sampled)
      ? ", judged on a sample of this large pool."
      : ".";
    return [
      h(
        "ol",
        { class: "review", tabindex: 0, "aria-label": "Guesses" },
        ...rows.map((row, turn) => step(view, row, turn)),
      ),
      h("p", { class: "quiet" }, method + estimate),
    ];
  });
}

/** ß would otherwise take two squares. */
function capitals(word: string, language = "en"): string {
  return word.replaceAll("ß", "ẞ").toLocaleUpperCase(language);
}

function step(view: WordView, row: Review["rows"][number], turn: number): HTMLElement {
  const marks = view.rows[turn]?.marks ?? [];
  const guess = view.keys ? capitals(row.guess, view.language) : row.guess;
  const tiles = marks.map((mark, place) => h("span", { "data-mark": mark }, guess[place]));
  const isEnglish = (view.language ?? "en") === "en";
  const fact = (term: string, value: string) => h("div", {}, h("dt", {}, term), h("dd", {}, value));
  const won = view.status === "won" && turn === view.rows.length - 1;
  return h(
    "li",
    {},
    h(
      "div",
      { class: "played" },
      h(
        "div",
        { role: "img", dir: view.rtl && "rtl", "aria-label": `${row.guess}: ${marks.join(", ")}` },
        ...tiles,
      ),
      h("span", { class: "quiet" }, won ? "Solved" : `left ${count(row.left_after, "word")}`),
    ),
    h(
      "dl",
      {},
      view.theme && fact("Possible in the theme", row.left.toLocaleString("en")),
      isEnglish && fact("In the dictionary", row.dictionary_left.toLocaleString("en")),
      fact("Best guess", capitals(row.best, view.language)),
    ),
    row.words &&
      row.left > 1 &&
      h("p", { class: "quiet" }, `It could have been: ${row.words.join(", ")}.`),
    h("p", {}, row.verdict),
  );
}
