// The word's length, which free play lets the player choose.

import * as t from "#text/word.ts";
import type { Here } from "../../shell/here.ts";
import { describeDeck } from "../../store/known-decks.ts";
import { languageOf, usualTheme } from "../../store/language.ts";
import { isDeck, nextFreePlay } from "../../store/puzzle.ts";
import { themeList } from "../../store/themes.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { load, savedOnly } from "../../ui/forms.ts";

export function open({ puzzle }: Here): void {
  const { theme = usualTheme(), seed } = puzzle;
  const link = (length?: number) =>
    h(
      "a",
      {
        href: nextFreePlay({ game: "word", theme, length }),
        "aria-current": !!seed && length === puzzle.length && "true",
        "aria-label": length ? t.lengthLetters(length) : t.anyNumberOfLetters,
      },
      length ? `${length}` : t.any,
    );
  load(openDialog(t.wordLength), async () => {
    const list = isDeck(theme) ? undefined : await themeList(languageOf(theme));
    const found = list ? list.themes.find(({ id }) => id === theme) : await describeDeck(theme);
    const choices = [!list && link(), ...(found?.lengths ?? []).map((length) => link(length))];
    return [
      !!list?.failure && savedOnly(list.failure),
      h("nav", { class: "switch large", "aria-label": t.wordLength }, ...choices),
      h("p", { class: "quiet" }, t.lettersInEachWord),
    ];
  });
}
