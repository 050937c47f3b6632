// The owner's choice of the side to spell, its language, and study.
import * as t from "#text/decks.ts";
import { LOCALE } from "#text/language.ts";
import type { Trial } from "../../api/types.ts";
import { fill, h } from "../../ui/dom.ts";
import { type Choices, menu, toggle } from "../../ui/forms.ts";
import type { Settings } from "../api.ts";
import { cardsOf, type Draft } from "../draft/draft.ts";
import { chosen, isRespelled } from "../draft/settings.ts";

/** The API takes any language. These are the ones that are most often taught. */
const LANGUAGES =
  "ar be bg bn ca cs cy da de el en eo es et eu fa fi fr ga he hi hr hu hy id is it ja ka kk ko " +
  "la lt lv mk nb nl pl pt ro ru sk sl sq sr sr-Latn sv sw ta th tr uk vi zh zh-Latn";
const SAMPLE_CHARS = 24;
const STUDY_NOTE = t.anyoneWithTheLink;
const AFRESH = t.savingThisStartsTheDecks;

const names = new Intl.DisplayNames(LOCALE, { type: "language" });

function languages(current: string | null | undefined): Choices<string> {
  const tags = new Set([...LANGUAGES.split(" "), ...(current ? [current] : [])]);
  const named: Choices<string> = [...tags].map((tag) => [tag, nameOf(tag)]);
  return [["", t.nonePlainAToZ], ...named.sort((a, b) => a[1].localeCompare(b[1], LOCALE))];
}

/** The browser is stricter about tags than the API is. */
function nameOf(tag: string): string {
  try {
    return names.of(tag) ?? tag;
  } catch {
    return tag;
  }
}

export function settingsForm(draft: Draft, changed: () => void) {
  const [question, element] = [h("div", { class: "spelling" }), h("div", { class: "stack" })];
  let [guess, drawn]: [Trial | undefined, string] = [undefined, ""];

  function choose(settings: Partial<Settings>): void {
    draft.settings = settings;
    draw();
    changed();
  }

  function chooseSide(spell: Settings["spell"]): void {
    // The language was the other side's.
    const { language: _, ...rest } = draft.settings ?? {};
    guess = undefined;
    choose({ ...rest, spell });
  }

  function chooseLanguage(tag: string, spell: Settings["spell"]): void {
    // The side follows the language, unless it is the owner's choice or a saved deck's.
    const isKept = !tag || draft.target?.action === "edit";
    choose({ ...draft.settings, ...(isKept && { spell }), language: tag || null });
  }

  /** `latest` has the Worker's guesses. */
  function draw(latest = guess): void {
    guess = latest;
    const { spell = guess?.spell ?? "front", language = guess?.language, study } = chosen(draft);
    const example = cardsOf(draft).find((card) => card.back);
    const side = (name: Settings["spell"]): Choices<Settings["spell"]>[0] => [
      name,
      [
        name === "front" ? t.theFronts : t.theBacks,
        example && [...example[name]].slice(0, SAMPLE_CHARS).join(""),
      ]
        .filter(Boolean)
        .join(": "),
    ];
    const sides = [side("front"), side("back")];
    const hasSides = !!example || spell === "back";
    const isLosingCards =
      draft.target?.action === "edit" && draft.rows.some((row) => row.isRemoved && row.was);
    // Redrawing would close a menu that is open.
    const state = JSON.stringify([
      spell,
      language,
      study,
      sides,
      isRespelled(draft),
      isLosingCards,
    ]);
    if (state === drawn) return;
    drawn = state;
    const focused = [question, element].map((it) => it.querySelector(":focus")).find(Boolean);
    const isAfresh = isRespelled(draft) || draft.target?.action === "replace";
    fill(
      question,
      menu(t.whichLanguage, languages(language), language ?? "", (tag) =>
        chooseLanguage(tag, spell),
      ),
      hasSides && menu(t.playersSpell, sides, spell, chooseSide),
    );
    fill(
      element,
      isAfresh && h("p", { class: "warning" }, AFRESH),
      !isAfresh && isLosingCards && h("p", { class: "quiet" }, t.homeworkMayBeWithdrawn),
      toggle(t.letPlayersStudyTheCards, STUDY_NOTE, !!study, (study) =>
        choose({ ...draft.settings, study }),
      ),
    );
    const name = focused?.getAttribute("name");
    for (const part of [question, element])
      part.querySelector<HTMLElement>(`[name="${name}"]`)?.focus();
  }

  return { question, element, draw };
}
