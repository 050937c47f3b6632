// The reader's guesses, as a form in which each can be overruled.
import * as t from "#text/decks.ts";
import { LONGEST_SEPARATOR } from "../../api/limits.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { type Choices, field, menu, toggle } from "../../ui/forms.ts";
import type { List } from "../draft/draft.ts";
import type { Overrides } from "../reader/reading.ts";

const SEPARATORS: Choices<string> = [
  ["tab", t.tab],
  ["comma", t.comma],
  ["semicolon", t.semicolon],
  ["dash", t.dash],
  ["colon", t.colon],
  ["pipe", t.verticalBar],
  ["spaces", t.severalSpaces],
  ["none", t.none],
];
const CARD_SEPARATORS: Choices<string> = [
  ["newline", t.newLine],
  ["blank-line", t.blankLine],
  ["semicolon", t.semicolon],
];
const ENCODINGS: Choices<string> = [
  ["utf-8", "UTF-8"],
  ["utf-16le", "UTF-16"],
  ["utf-16be", t.utf16BigEndian],
  ["windows-1252", t.western],
  ["windows-1250", t.centralEuropean],
  ["windows-1251", t.cyrillic],
  ["windows-1253", t.greek],
  ["windows-1254", t.turkish],
  ["windows-1255", t.hebrew],
  ["windows-1256", t.arabic],
  ["windows-1257", t.baltic],
  ["windows-874", t.thai],
  ["macintosh", t.macRoman],
  ["shift_jis", t.japanese],
  ["gbk", t.chineseSimplified],
  ["big5", t.chineseTraditional],
  ["euc-kr", t.korean],
];

interface GuessActions {
  /** `isTyping` if more is likely to follow. */
  overrule(change: Overrides, isTyping?: boolean): void;
  undo(): void;
}

export function guessesForm({ overrule, undo }: GuessActions) {
  const [menus, flags] = [h("div", { class: "fields" }), h("div", { class: "stack" })];
  // These are never redrawn, so that typing in them is never disturbed.
  const typed = (["separator", "card_separator"] as const).map((name) => {
    const input = h("input", {
      maxlength: LONGEST_SEPARATOR,
      autocapitalize: "off",
      oninput: () => overrule({ [name]: input.value }, true),
    });
    return { name, input };
  });
  const own = typed.map(({ name, input }) =>
    field(name === "separator" ? t.orYourOwnBetween : t.orYourOwnBetweenCards, input),
  );
  const element = h(
    "details",
    {},
    h("summary", {}, t.notReadCorrectly),
    h(
      "div",
      { class: "stack" },
      menus,
      h("div", { class: "fields" }, ...own),
      flags,
      button(t.undoChanges, undo),
    ),
  );

  function draw(list?: List): void {
    element.hidden = !list?.notes;
    if (!list?.notes) return;
    const used = list.notes.settings;
    const pick = (label: string, name: keyof Overrides, choices: Choices<string>) => {
      const value = `${used[name]}`;
      const unlisted: Choices<string> = choices.some(([known]) => known === value)
        ? []
        : [[value, `“${value}”`]];
      return menu(label, [...choices, ...unlisted], value, (to) => overrule({ [name]: to }));
    };
    const flag = (label: string, name: "header" | "html" | "quotes") =>
      toggle(label, "", used[name], (on) => overrule({ [name]: `${on}` }));
    const columns: Choices<string> = used.columns.map((sample, place) => [
      `${place + 1}`,
      `${place + 1}: ${sample}`,
    ]);

    const focused = element.querySelector(":focus")?.getAttribute("name");
    fill(
      menus,
      pick(t.betweenSides, "separator", SEPARATORS),
      pick(t.betweenCards, "card_separator", CARD_SEPARATORS),
      pick(t.frontColumn, "front", columns),
      pick(t.backColumn, "back", [...columns, ["0", t.noneWordsOnly]]),
      pick(t.encoding, "encoding", ENCODINGS),
    );
    fill(
      flags,
      flag(t.theFirstRowIsAHeader, "header"),
      flag(t.quotationMarksWrapFields, "quotes"),
      flag(t.theCardsContainHTML, "html"),
    );
    element.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
    for (const { name, input } of typed) if (input.value !== list.overrides[name]) input.value = "";
  }

  return { element, draw };
}
