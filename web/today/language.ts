// Choosing the language of the page, and that of the puzzles.
import { LOCALE } from "#text/language.ts";
import * as t from "#text/today.ts";
import { thisPage } from "../api/paths.ts";
import { SHOWS_THEMES } from "../api/site.ts";
import { CHOSEN_LANGUAGE, LANGUAGES } from "../i18n/languages.ts";
import { ownLanguage, PUZZLE_LANGUAGES } from "../store/language.ts";
import { changeSettings } from "../store/settings.ts";
import { sharedSlot } from "../store/storage.ts";
import { openDialog } from "../ui/dialog.ts";
import { h, set } from "../ui/dom.ts";
import { menu } from "../ui/forms.ts";

export function open(): void {
  const content = openDialog(
    t.language,
    menu(t.menusAndButtons, Object.entries(LANGUAGES), LOCALE, leaveFor),
    SHOWS_THEMES &&
      menu(
        t.puzzles,
        PUZZLE_LANGUAGES.map((code) => [code, LANGUAGES[code]]),
        ownLanguage(),
        (puzzles) => {
          changeSettings({ puzzles });
          location.assign(location.pathname);
        },
      ),
    SHOWS_THEMES && h("p", { class: "quiet" }, t.groupsAndTheMiniAreEnglish),
  );
  // Each language goes by its own name for itself.
  for (const option of content.querySelectorAll("option"))
    set(option, { lang: option.value, translate: "no" });
}

async function leaveFor(code: string): Promise<void> {
  // Otherwise the new page might take it for a first visit, and change the puzzles too.
  changeSettings({ puzzles: ownLanguage() });
  sharedSlot(CHOSEN_LANGUAGE, Boolean).write(code);
  // Without a connection, this language's service worker would lead back here.
  await navigator.serviceWorker?.getRegistration().then((it) => it?.unregister(), String);
  location.assign((code === "en" ? "" : `/${code}`) + thisPage() + location.search);
}
