// Writing one date's board or quiz.
import * as t from "#text/calendar.ts";
import { RULES } from "../../api/games.ts";
import type { CalendarPuzzle, GameId, PlanRequest } from "../../api/types.ts";
import { DETAILS } from "../../games/details.ts";
import { GAMES } from "../../games/registry.ts";
import { form } from "../../ui/acting.ts";
import { closeDialog, openDialog } from "../../ui/dialog.ts";
import { h, times } from "../../ui/dom.ts";
import { field } from "../../ui/forms.ts";
import { groupsOf } from "./contents.ts";

interface Sheet {
  parts: HTMLElement[];
  request(): PlanRequest;
  isEdited?: boolean;
}

const WRONG_OPTIONS = 3;
/** By their titles. They outlast the dialog, so that what was typed stays until it is saved. */
const sheets = new Map<string, Sheet>();

addEventListener("beforeunload", (event) => {
  if ([...sheets.values()].some(({ isEdited }) => isEdited)) event.preventDefault();
});

export function writePuzzle(
  title: string,
  game: GameId,
  puzzle: CalendarPuzzle | undefined,
  plan: (request: PlanRequest) => Promise<void>,
): void {
  const cards = puzzle?.plan === "written" ? puzzle.cards : [];
  const sheet = sheets.get(title) ?? (GAMES[game].asksQuestions ? questions : board)(game, cards);
  sheets.set(title, sheet);
  async function save(): Promise<void> {
    await plan(sheet.request());
    sheets.delete(title);
    closeDialog(sheetForm);
  }
  const sheetForm = form(t.saveForThisDate, save, ...sheet.parts);
  sheetForm.oninput = () => {
    sheet.isEdited = true;
  };
  openDialog(title, sheetForm);
}

function box(value = "", required = false): HTMLInputElement {
  return h("input", { value, required, autocomplete: "off", dir: "auto" });
}

/** On the form that a friend makes one with. */
function board(game: GameId, cards: CalendarPuzzle["cards"]): Sheet {
  const { fields = [], request } = DETAILS[game].challenge ?? {};
  const values = groupsOf(cards, GAMES[game].groupSize ?? 1).flatMap((it) => [
    it.name,
    it.words.join(", "),
  ]);
  const boxes = fields.map((_, place) => box(values[place], true));
  return {
    parts: fields.map(({ label }, place) => field(label, boxes[place] as HTMLElement)),
    request: () => ({ groups: request?.(boxes.map(({ value }) => value)).groups }),
  };
}

function questions(game: GameId, cards: CalendarPuzzle["cards"]): Sheet {
  // A question is worth a point.
  const all = times(RULES[game].points, (place) => {
    const { clue, answer, wrong = [] } = cards[place] ?? {};
    return {
      prompt: box(clue),
      answer: box(answer),
      wrong: times(WRONG_OPTIONS, (n) => box(wrong[n])),
    };
  });
  const parts = all.map(({ prompt, answer, wrong }, place) =>
    h(
      "fieldset",
      { class: "stack question" },
      field(t.questionNumber(place + 1), prompt),
      h(
        "div",
        { class: "fields" },
        field(t.rightAnswer, answer),
        ...wrong.map((it) => field(t.wrongAnswer, it)),
      ),
    ),
  );
  function request(): PlanRequest {
    const typed = all.map((it) => ({
      prompt: it.prompt.value,
      answer: it.answer.value,
      wrong: it.wrong.map(({ value }) => value),
    }));
    // A gap stays, so that a refusal names the question by its own number.
    const isBlank = ({ prompt, answer, wrong }: (typeof typed)[number]) =>
      ![prompt, answer, ...wrong].join("").trim();
    return {
      questions: typed.slice(0, Math.max(1, typed.findLastIndex((it) => !isBlank(it)) + 1)),
    };
  }
  return { parts: [h("p", { class: "quiet" }, t.writeUpToTen), ...parts], request };
}
