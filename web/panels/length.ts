// The word's length, which free play lets the player choose.
import { openDialog } from "../lib/dialog.ts";
import { h } from "../lib/dom.ts";
import { load, savedOnly } from "../lib/forms.ts";
import { isDeck, nextFreePlay } from "../lib/puzzle.ts";
import type { Here } from "../shell/here.ts";
import { describeDeck } from "../store/known-decks.ts";
import { themeList } from "../store/themes.ts";

export function open({ puzzle }: Here): void {
  const { theme = "mixed", seed } = puzzle;
  const link = (length?: number) =>
    h(
      "a",
      {
        href: nextFreePlay({ game: "word", theme, length }),
        "aria-current": !!seed && length === puzzle.length && "true",
        "aria-label": `${length ?? "Any number of"} letters`,
      },
      `${length ?? "Any"}`,
    );
  load(openDialog("Word length"), async () => {
    const list = isDeck(theme) ? undefined : await themeList();
    const found = list ? list.themes.find(({ id }) => id === theme) : await describeDeck(theme);
    const choices = [!list && link(), ...(found?.lengths ?? []).map((length) => link(length))];
    return [
      !!list?.failure && savedOnly(list.failure),
      h("nav", { class: "switch large", "aria-label": "Word length" }, ...choices),
      h(
        "p",
        { class: "quiet" },
        "Letters in each word of free play. The daily keeps its own length.",
      ),
    ];
  });
}
