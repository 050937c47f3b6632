// One date of the calendar: each game's answers, opening to its clues and to what can be done with it.
import * as t from "#text/calendar.ts";
import { RULES } from "../../api/games.ts";
import type { CalendarDay, CalendarPuzzle, GameId, PlanRequest } from "../../api/types.ts";
import { GAME_IDS, GAMES } from "../../games/registry.ts";
import { formatDate } from "../../i18n/dates.ts";
import { linkTo } from "../../store/puzzle.ts";
import { actor } from "../../ui/acting.ts";
import { askTwice } from "../../ui/ask-twice.ts";
import { button, type Child, fill, h, set } from "../../ui/dom.ts";
import { load } from "../../ui/forms.ts";
import { gameIcon } from "../../ui/icon.ts";
import type { CalendarApi } from "./api.ts";
import { chooseCards } from "./choose.ts";
import { contentsView } from "./contents.ts";
import { writePuzzle } from "./write.ts";

const PLANS = { again: t.dealtAgain, cards: t.chosen, pinned: t.chosen, written: t.written };

export function dayCard(api: CalendarApi, date: string, known?: CalendarDay): HTMLElement {
  const title = formatDate(date, { weekday: "long", month: "long", day: "numeric" });
  const body = h("div", { class: "stack" });
  const { status, does } = actor();
  const fetchDay = async () => (await api.page(date)).days[0] as CalendarDay;
  let shown: CalendarDay | undefined;

  function drawn(day: CalendarDay, opened?: GameId): Child[] {
    shown = day;
    const rows = GAME_IDS.map((game) => {
      const puzzle = puzzleOf(day, game);
      return (
        (puzzle || (!day.open && RULES[game].can.write)) && row(day, game, puzzle, game === opened)
      );
    });
    return [day.open && h("p", { class: "quiet" }, t.thisDateHasBegun), h("div", {}, ...rows)];
  }

  /** The date's other games give way to this one, so they are all drawn again. */
  async function change(game: GameId, request?: PlanRequest): Promise<void> {
    const day = await fetchDay();
    const now = puzzleOf(day, game);
    if (now?.plan === "written" && JSON.stringify(now) !== JSON.stringify(puzzleOf(shown, game))) {
      fill(body, ...drawn(day, game));
      throw new Error(t.writtenElsewhere);
    }
    try {
      await api.plan(date, game, now, request);
    } finally {
      // It may have been stored even if no reply came.
      await fetchDay().then(
        (fresh) => fill(body, ...drawn(fresh, game)),
        () => load(body, async () => drawn(await fetchDay(), game)),
      );
      if (!document.querySelector("dialog[open]"))
        body.querySelector<HTMLElement>("[open] summary")?.focus();
    }
  }

  function row(day: CalendarDay, game: GameId, puzzle: CalendarPuzzle | undefined, open: boolean) {
    const { can } = RULES[game];
    const name = t.gameOnDate(GAMES[game].title, title);
    const plan = (request?: PlanRequest) => change(game, request);
    // What the owner wrote is kept nowhere else.
    const undoing = (label: string, request?: PlanRequest) =>
      puzzle?.plan === "written"
        ? askTwice(
            label,
            t.reallyDiscard,
            does(() => plan(request)),
          )
        : button(
            label,
            does(() => plan(request)),
          );
    const early = day.open ? {} : { preview: 1 as const, attempt: Date.now() };
    const href = linkTo({ game, theme: api.id, date, ...early });
    const changes = [
      puzzle && undoing(t.dealAgain, { again: true }),
      puzzle &&
        can.choose &&
        button(t.chooseCards, () => chooseCards(name, api, puzzle, can.pin, plan)),
      can.write && button(t.writeIt, () => writePuzzle(name, game, puzzle, plan)),
      puzzle?.plan && undoing(t.backToUsual),
    ];
    const answers = (puzzle?.cards ?? []).map((it) =>
      GAMES[game].asksQuestions ? it.clue : it.answer,
    );
    return h(
      "details",
      { open },
      h(
        "summary",
        {},
        gameIcon(game),
        h("b", {}, GAMES[game].title),
        puzzle?.plan && h("span", { class: "plan" }, PLANS[puzzle.plan]),
        puzzle
          ? h("span", { class: "answers", dir: "auto" }, answers.join(" · "))
          : h("span", { class: "answers" }, t.noneThisDay),
      ),
      h(
        "div",
        { class: "stack" },
        ...(puzzle ? contentsView(puzzle) : []),
        h(
          "div",
          { class: "fields" },
          puzzle && h("a", { class: "button primary", href }, day.open ? t.play : t.playEarly),
          ...(day.open ? [] : changes),
        ),
      ),
    );
  }

  load(body, async () => drawn(known ?? (await fetchDay())));
  return set(h("section", { class: "card stack date" }, h("h2", {}, title), body, status), {
    "aria-label": title,
  });
}

function puzzleOf(day: CalendarDay | undefined, game: GameId): CalendarPuzzle | undefined {
  return day?.puzzles.find((it) => it.game === game);
}
