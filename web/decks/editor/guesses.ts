// The reader's guesses, as a form in which each can be overruled.
import { LONGEST_SEPARATOR } from "../../api/limits.ts";
import { button, fill, h } from "../../lib/dom.ts";
import { type Choices, field, menu, toggle } from "../../lib/forms.ts";
import type { List } from "../draft/draft.ts";
import type { Overrides } from "../reader/reader.ts";

const SEPARATORS: Choices<string> = [
  ["tab", "Tab"],
  ["comma", "Comma"],
  ["semicolon", "Semicolon"],
  ["dash", "Dash"],
  ["colon", "Colon"],
  ["pipe", "Vertical bar"],
  ["spaces", "Several spaces"],
  ["none", "None"],
];
const CARD_SEPARATORS: Choices<string> = [
  ["newline", "New line"],
  ["blank-line", "Blank line"],
  ["semicolon", "Semicolon"],
];
const ENCODINGS: Choices<string> = [
  ["utf-8", "UTF-8"],
  ["utf-16le", "UTF-16"],
  ["utf-16be", "UTF-16, big-endian"],
  ["windows-1252", "Western"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["windows-1257", "Baltic"],
  ["windows-874", "Thai"],
  ["macintosh", "Mac Roman"],
  ["shift_jis", "Japanese"],
  ["gbk", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
  ["euc-kr", "Korean"],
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
    field(`Or your own, between ${name === "separator" ? "sides" : "cards"}`, input),
  );
  const element = h(
    "details",
    {},
    h("summary", {}, "Not read correctly?"),
    h(
      "div",
      { class: "stack" },
      menus,
      h("div", { class: "fields" }, ...own),
      flags,
      button("Undo changes", undo),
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
      pick("Between sides", "separator", SEPARATORS),
      pick("Between cards", "card_separator", CARD_SEPARATORS),
      pick("Front column", "front", columns),
      pick("Back column", "back", [...columns, ["0", "None: words only"]]),
      pick("Encoding", "encoding", ENCODINGS),
    );
    fill(
      flags,
      flag("The first row is a header", "header"),
      flag("Quotation marks wrap fields", "quotes"),
      flag("The cards contain HTML", "html"),
    );
    element.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
    for (const { name, input } of typed) if (input.value !== list.overrides[name]) input.value = "";
  }

  return { element, draw };
}
