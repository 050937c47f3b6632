// Choosing a deck or a theme: as tiles that are links, or as the choices of a menu.
import "./theme-tile.css";
import { deckChoices, type Source } from "../store/deck-choices.ts";
import { knownDeck } from "../store/known-decks.ts";
import { sharedNames } from "../store/storage.ts";
import { h } from "./dom.ts";
import type { Choices } from "./forms.ts";

export function tiles(
  sources: Source[],
  describe: (source: Source) => { href: string; note?: string; isCurrent?: boolean },
): HTMLElement {
  const links = sources.map((source) => {
    const { href, note, isCurrent } = describe(source);
    const link = h(
      "a",
      { href, "aria-current": isCurrent && "true" },
      h("span", { class: "emblem", "aria-hidden": "true" }, source.emoji),
      h(
        "span",
        {},
        h("b", { dir: "auto" }, source.name),
        note !== undefined && h("small", {}, note),
      ),
    );
    link.style.setProperty("--hue", `${source.hue}`);
    return link;
  });
  return h("div", { class: "themes" }, ...links);
}

/** The decks that this browser owns or has opened, then the themes. */
export async function decksAndThemes(): Promise<Choices<string>> {
  const opened = sharedNames("deck:").flatMap(
    (name) => knownDeck(name.slice("deck:".length)).read() ?? [],
  );
  const { home, decks, themes } = await deckChoices(opened);
  return [home ?? [], decks, themes].flat().map(({ id, emoji, name }) => [id, `${emoji} ${name}`]);
}
