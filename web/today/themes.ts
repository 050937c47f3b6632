import * as t from "#text/today.ts";
import type { GameId } from "../api/types.ts";
import { today } from "../i18n/dates.ts";
import type { Here } from "../shell/here.ts";
import { deckChoices, type Source } from "../store/deck-choices.ts";
import { featuredOn } from "../store/featured.ts";
import { mayCreate } from "../store/host-key.ts";
import { themeFor } from "../store/language.ts";
import { isDeck, linkTo, nextFreePlay, type Puzzle } from "../store/puzzle.ts";
import { progressToday } from "../store/saved-games.ts";
import { tiles } from "../ui/deck-picker.ts";
import { openDialog } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import { load, savedOnly } from "../ui/forms.ts";

export function open({ puzzle, cover }: Here): void {
  load(openDialog(t.themes), async () => {
    const showing = cover?.theme && isDeck(cover.theme) ? [{ ...cover.look, id: cover.theme }] : [];
    const { home, decks, themes, failure } = await deckChoices(showing);
    const isFeatured = ({ id }: Source) => id === featuredOn(today());
    const grid = (sources: Source[]) => tiles(sources, (source) => wayTo(puzzle, source));
    return [
      !!failure && savedOnly(failure),
      home && grid([{ ...home, lengths: [] }]),
      decks[0] && h("h3", {}, t.yourDecks),
      decks[0] && grid(decks),
      (home || decks[0]) && themes[0] && h("h3", {}, t.builtIn),
      grid(themes.sort((a, b) => +isFeatured(b) - +isFeatured(a))),
      mayCreate() &&
        cover?.theme &&
        h(
          "a",
          { class: "button", href: `/live?theme=${cover.theme}` },
          ...t.hostALiveRound(h("bdi", {}, cover.look.name)),
        ),
      mayCreate() && h("a", { class: "button", href: "/decks" }, t.bringYourOwnWords),
    ];
  });
}

/** Leads to the same game and mode on another theme. */
function wayTo(puzzle: Puzzle, { id: theme, lengths }: Source) {
  const { game, seed } = puzzle;
  const length = lengths?.find((length) => length === puzzle.length);
  const href = seed ? nextFreePlay({ ...puzzle, theme, length }) : linkTo({ game, theme });
  return {
    href,
    isCurrent: themeFor(game, theme) === puzzle.theme,
    note: seed ? undefined : noteOn(game, theme),
  };
}

function noteOn(game: GameId, theme: string): string {
  const state = progressToday(game, themeFor(game, theme));
  if (state === "done") return t.doneToday;
  if (state === "lost") return t.lostToday;
  if (state === "started") return t.inProgressNote;
  return theme === featuredOn(today()) ? t.featuredToday : "";
}
