// The reader's guesses, as a form in which each can be overruled.
import { LONGEST_SEPARATOR } from "../api/limits.ts";
import type { Preview } from "../api/types.ts";
import { h } from "../lib/dom.ts";
import { type Choices, field, menu, toggle } from "../lib/forms.ts";
import type { Overrides } from "./api.ts";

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

export function guessesForm(
  used: Preview["settings"],
  change: (overrides: Overrides) => void,
): HTMLElement {
  const pick = (label: string, name: keyof Overrides, choices: Choices<string>) => {
    const value = `${used[name]}`;
    const unlisted: Choices<string> = choices.some(([known]) => known === value)
      ? []
      : [[value, `“${value}”`]];
    return menu(label, [...choices, ...unlisted], value, (chosen) => change({ [name]: chosen }));
  };
  const typed = (label: string, name: keyof Overrides) => {
    const input = h("input", {
      name: label,
      maxlength: LONGEST_SEPARATOR,
      onchange: () => change({ [name]: input.value }),
    });
    return field(label, input);
  };
  const flag = (label: string, name: "header" | "html" | "quotes") =>
    toggle(label, "", used[name], (on) => change({ [name]: `${on}` }));
  const columns: Choices<string> = used.columns.map((sample, place) => [
    `${place + 1}`,
    `${place + 1}: ${sample}`,
  ]);

  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "fields" },
      pick("Between sides", "separator", SEPARATORS),
      typed("Or your own, between sides", "separator"),
      pick("Between cards", "card_separator", CARD_SEPARATORS),
      typed("Or your own, between cards", "card_separator"),
      pick("Front column", "front", columns),
      pick("Back column", "back", [...columns, ["0", "None: words only"]]),
      pick("Encoding", "encoding", ENCODINGS),
    ),
    flag("The first row is a header", "header"),
    flag("Quotation marks wrap fields", "quotes"),
    flag("The cards contain HTML", "html"),
  );
}
