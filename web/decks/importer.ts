// From a file or pasted text, through its preview, to a saved deck.
import { LONGEST_DECK_NAME } from "../api/limits.ts";
import type { Deck, Preview } from "../api/types.ts";
import { button, fill, h, set } from "../lib/dom.ts";
import { errorLine, field, filePicker, retryButton, statusLine } from "../lib/forms.ts";
import { count } from "../lib/numbers.ts";
import type { OwnedDeck } from "../store/my-decks.ts";
import { type Overrides, previewDeck, saveDeck } from "./api.ts";
import { guessesForm } from "./guesses.ts";
import { previewOf } from "./preview.ts";

const TYPING_PAUSE_MS = 500;
const EXAMPLE = "otter - a playful river swimmer\nheron - a tall wading bird";

export interface Importer {
  element: HTMLElement;
  take(file: File): void;
}

/** With `replacing`, the cards go to that deck instead of a new one. */
export function importer(saved: (deck: Deck) => void, replacing?: OwnedDeck): Importer {
  const pasted = h("textarea", { rows: 4, placeholder: EXAMPLE, dir: "auto", oninput: typed });
  const name = h("input", {
    maxlength: LONGEST_DECK_NAME,
    value: replacing?.name,
    placeholder: "Week 12 spellings",
    dir: "auto",
  });
  const [readStatus, saveStatus] = [statusLine(), statusLine()];
  const [preview, guesses] = [h("div", { class: "stack" }), h("div")];
  const save = h(
    "button",
    { class: "button primary" },
    replacing ? "Replace the cards" : "Save the deck",
  );
  const swap = button("Swap the sides", () => read({ swap: `${overrides.swap !== "true"}` }));
  const details = h("details", {}, h("summary", {}, "Not read correctly?"), guesses);
  const form = h("form", { class: "stack", onsubmit }, field("Name", name), save, saveStatus);
  const reading = h(
    "div",
    { class: "stack", hidden: true },
    preview,
    h(
      "div",
      { class: "fields" },
      swap,
      button("Undo changes", () => begin(source)),
    ),
    details,
    form,
  );
  let source = new Blob();
  let overrides: Overrides = {};
  /** Counts readings, so that a slow reply can't replace a newer one. */
  let latest = 0;
  let typing: ReturnType<typeof setTimeout> | undefined;

  /** Only what has been previewed can be saved. Unlike `disabled`, this keeps the focus. */
  function allowSaving(allowed: boolean): void {
    set(save, { "aria-disabled": `${!allowed}` });
  }

  function typed(): void {
    clearTimeout(typing);
    latest += 1;
    allowSaving(false);
    typing = setTimeout(() => {
      // Overrides made for this text still hold as it is edited; a file's do not.
      if (source instanceof File) overrides = {};
      source = new Blob([pasted.value]);
      read({});
    }, TYPING_PAUSE_MS);
  }

  function take(file: File): void {
    // The default value shows only until the person types a name of their own.
    if (!replacing) name.defaultValue = file.name.replace(/\.\w+$/, "").slice(0, LONGEST_DECK_NAME);
    begin(file);
  }

  function begin(from: Blob): void {
    clearTimeout(typing);
    [source, overrides] = [from, {}];
    details.open = false;
    read({});
  }

  async function read(change: Overrides): Promise<void> {
    const turn = ++latest;
    Object.assign(overrides, change);
    allowSaving(false);
    fill(readStatus, "Reading…");
    try {
      const found = await previewDeck(source, overrides);
      if (turn === latest) show(found);
    } catch (error) {
      if (turn !== latest) return;
      fill(
        readStatus,
        errorLine(error),
        retryButton(error, () => read({})),
      );
      fill(preview);
      // With no overrides to take back, nothing below can help.
      reading.hidden = Object.keys(overrides).length === 0;
    }
  }

  function show(found: Preview): void {
    const focused = guesses.querySelector(":focus")?.getAttribute("name");
    const from = source instanceof File ? ` in ${source.name}` : "";
    fill(readStatus, h("h3", {}, `${count(found.cards.length, "card")}${from}`));
    fill(preview, ...previewOf(found));
    fill(guesses, guessesForm(found.settings, read));
    guesses.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
    if (Object.keys(overrides).length === 0)
      details.open = found.warnings.length > 0 || found.cards.length === 0;
    swap.disabled = found.settings.back === 0;
    allowSaving(found.games.length > 0);
    reading.hidden = false;
  }

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (save.getAttribute("aria-disabled") === "true") return;
    allowSaving(false);
    fill(saveStatus, "Saving…");
    try {
      saved(await saveDeck(source, overrides, name.value, replacing));
    } catch (error) {
      fill(saveStatus, errorLine(error));
      allowSaving(true);
    }
  }

  const formats = h(
    "p",
    { class: "quiet" },
    "or drop one here: CSV, TSV, or text from Anki or Quizlet",
  );
  const drop = h("div", { class: "drop" }, filePicker("Choose a file", take), formats);
  return {
    element: h(
      "div",
      { class: "stack" },
      drop,
      field("Or paste a list", pasted),
      readStatus,
      reading,
    ),
    take,
  };
}
