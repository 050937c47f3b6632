import "./review.css";
import { LOCALE } from "#text/language.ts";
import * as t from "#text/word.ts";
import { post } from "../../api/client.ts";
import { SITE_NAME } from "../../api/site.ts";
import type { Review, WordView } from "../../api/types.ts";
import { say } from "../../i18n/say.ts";
import type { Here } from "../../shell/here.ts";
import { openDialog } from "../../ui/dialog.ts";
import { type Child, h } from "../../ui/dom.ts";
import { load } from "../../ui/forms.ts";
import { MARK_NAMES } from "../../ui/marks.ts";

export function open({ view }: Here): void {
  if (view?.game !== "word") return;
  load(openDialog(t.yourGuesses), async () => {
    const { rows } = await post<Review>("reviews", { token: view.token });
    const method = rows.some((row) => row.sampled)
      ? t.ofTheWordsThatDeals(SITE_NAME)
      : t.ofTheWordsThatDealsTheBest(SITE_NAME);
    return [
      h(
        "ol",
        { class: "review", tabindex: 0, "aria-label": t.guesses },
        ...rows.map((row, turn) => step(view, row, turn)),
      ),
      h("p", { class: "quiet" }, method),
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
  const fact = (term: string, value: Child) => h("div", {}, h("dt", {}, term), h("dd", {}, value));
  const won = view.status === "won" && turn === view.rows.length - 1;
  return h(
    "li",
    {},
    h(
      "div",
      { class: "played" },
      h(
        "div",
        {
          role: "img",
          translate: "no",
          dir: view.rtl && "rtl",
          "aria-label": `${row.guess}: ${marks.map((mark) => MARK_NAMES[mark]).join(", ")}`,
        },
        ...tiles,
      ),
      h("span", { class: "quiet" }, won ? t.solved : t.leftWords(row.left_after)),
    ),
    h(
      "dl",
      {},
      view.theme && fact(t.possibleInTheTheme, row.left.toLocaleString(LOCALE)),
      isEnglish && fact(t.inTheDictionary, row.dictionary_left.toLocaleString(LOCALE)),
      fact(t.bestGuess, h("bdi", {}, capitals(row.best, view.language))),
    ),
    row.words &&
      row.left > 1 &&
      h("p", { class: "quiet" }, t.itCouldHaveBeen(row.words.join(", "))),
    h("p", {}, say(row.verdict_message, row.verdict)),
  );
}
