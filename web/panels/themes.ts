import "./themes.css";
import type { GameId, Look, Theme } from "../api/types.ts";
import { today } from "../lib/dates.ts";
import { openDialog } from "../lib/dialog.ts";
import { h } from "../lib/dom.ts";
import { load, savedOnly } from "../lib/forms.ts";
import { isDeck, linkTo, nextFreePlay, type Puzzle } from "../lib/puzzle.ts";
import type { Here } from "../shell/here.ts";
import { featuredOn } from "../store/featured.ts";
import { homeDeck } from "../store/home-deck.ts";
import { myDecks } from "../store/my-decks.ts";
import { progressToday } from "../store/saved-games.ts";
import { isInPlay, themeList } from "../store/themes.ts";

export function open({ puzzle, cover }: Here): void {
  load(openDialog("Themes"), async () => {
    const { themes: all, failure } = await themeList();
    const themes = all.filter(isInPlay);
    const decks = new Map(myDecks().map(({ id, name }) => [id, { name, emoji: "📚", hue: 70 }]));
    if (cover?.theme && isDeck(cover.theme)) decks.set(cover.theme, cover.look);
    const home = await homeDeck();
    if (home) decks.delete(home.id);
    const isFeatured = ({ id }: Theme) => id === featuredOn(today());
    themes.sort((a, b) => +isFeatured(b) - +isFeatured(a) || a.name.localeCompare(b.name, "en"));
    const grid = (links: HTMLElement[]) => h("div", { class: "themes" }, ...links);
    return [
      !!failure && savedOnly(failure),
      home && grid([themeLink(puzzle, home.id, home, [])]),
      decks.size > 0 && h("h3", {}, "Your decks"),
      decks.size > 0 && grid([...decks].map(([id, look]) => themeLink(puzzle, id, look, []))),
      (home || decks.size > 0) && h("h3", {}, "Built in"),
      grid(themes.map((theme) => themeLink(puzzle, theme.id, theme, theme.lengths))),
      cover?.theme &&
        h(
          "a",
          { class: "button", href: `/live?theme=${cover.theme}` },
          "Host a live round on ",
          h("bdi", {}, cover.look.name),
        ),
      h("a", { class: "button", href: "/decks" }, "Bring your own words"),
    ];
  });
}

/** Leads to the same game and mode on another theme. */
function themeLink(puzzle: Puzzle, theme: string, look: Look, lengths: number[]): HTMLElement {
  const { game, seed } = puzzle;
  const length = lengths.find((length) => length === puzzle.length);
  const href = seed ? nextFreePlay({ ...puzzle, theme, length }) : linkTo({ game, theme });
  const link = h(
    "a",
    { href, "aria-current": theme === puzzle.theme && "true" },
    h("span", { class: "emblem", "aria-hidden": "true" }, look.emoji),
    h("span", {}, h("b", { dir: "auto" }, look.name), !seed && h("small", {}, noteOn(game, theme))),
  );
  link.style.setProperty("--hue", `${look.hue}`);
  return link;
}

function noteOn(game: GameId, theme: string): string {
  const state = progressToday(game, theme);
  if (state === "done") return "✓ Done today";
  if (state === "lost") return "✕ Lost today";
  if (state === "started") return "In progress";
  return theme === featuredOn(today()) ? "Featured today" : "";
}
