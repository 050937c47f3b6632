// The table and the week's standings on a club's page.

import * as t from "#text/clubs.ts";
import { BEST_POINTS, WIN_POINTS } from "../api/limits.ts";
import type { ClubBoard, GameId } from "../api/types.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";
import { addDays, formatDate, today } from "../i18n/dates.ts";
import { asked, ownLanguage } from "../store/language.ts";
import { linkTo } from "../store/puzzle.ts";
import { card } from "../ui/acting.ts";
import { button, type Child, fill, h, set } from "../ui/dom.ts";
import { errorLine, segments, statusLine } from "../ui/forms.ts";
import { share } from "../ui/share.ts";
import { showMoreButton } from "../ui/show-more.ts";
import type { ClubContext } from "./context.ts";
import { byScore, dayTable, few, gameTable, nameOf, tableText } from "./table.ts";

const RULE = t.eachDailyWonScores(WIN_POINTS, BEST_POINTS);
const TRUST = t.aClubRunsOnTrust;

/** The date and the game that are showing outlast a redraw. No date means today. */
let chosen: string | undefined;
let game: GameId = GAME_IDS[0];
/** So does the length of each list, which at first has room for a class. */
const shown = { day: 40, game: 40, week: 40 };
const MORE_ROWS = 100;

export async function boardCards({
  id,
  club,
  member,
  owner,
}: ClubContext): Promise<[table: Child, week: Child, isInUse?: boolean]> {
  const api = (club.private ? (owner ?? member) : (member ?? owner))?.api;
  if (!api) return [undefined, undefined];
  let board = await api.board(chosen ?? today());
  const [heading, results, standings] = [
    h("h2", { "aria-live": "polite" }),
    h("div", { class: "stack" }),
    h("div", { class: "stack" }),
  ];
  const [day, actions, status] = [h("div"), h("div", { class: "fields" }), statusLine()];
  let drawnWeek = "";
  const step = (days: number, sign: string, label: string) =>
    set(
      button(sign, () => turnTo(addDays(chosen ?? today(), days))),
      { "aria-label": label },
    );
  const [back, on] = [step(-1, "‹", t.theDayBefore), step(1, "›", t.theDayAfter)];

  const moreOf = (list: keyof typeof shown, place: Element) =>
    showMoreButton(place, () => {
      shown[list] += MORE_ROWS;
      draw();
    });
  const more = {
    day: moreOf("day", day),
    game: moreOf("game", results),
    week: moreOf("week", standings),
  };

  const turnTo = async (date: string): Promise<void> => {
    if (date > today()) return;
    chosen = date === today() ? undefined : date;
    fill(status, t.loading);
    try {
      const fetched = await api.board(date);
      if (date !== (chosen ?? today())) return;
      board = fetched;
      fill(status);
    } catch (error) {
      chosen = board.date;
      fill(status, errorLine(error));
    }
    draw();
  };

  function draw(): void {
    const { date, rows } = board;
    const isToday = date === today();
    fill(
      heading,
      isToday ? t.today : formatDate(date, { weekday: "short", month: "short", day: "numeric" }),
    );
    set(on, { "aria-disabled": isToday && "true" });
    fill(day, dayTable(board, shown.day)[0]).hidden = !rows[0];
    more.day.hidden = !rows[0] || board.scores.length <= shown.day;
    more.week.hidden = board.standings.length <= shown.week;
    const week = JSON.stringify([board.week, board.standings, shown.week]);
    if (week !== drawnWeek) fill(standings, weekTable(board));
    drawnWeek = week;
    drawGame();
  }

  function drawGame(): void {
    const { date, rows } = board;
    const isOwn = ({ name }: { name: string }) => name === member?.seat.name;
    const played = rows.filter((row) => row.game === game);
    const language = club.theme || club.language === ownLanguage() ? undefined : club.language;
    const href = linkTo({
      game,
      theme: club.theme ?? undefined,
      language,
      date: date === today() ? undefined : date,
    });
    fill(
      results,
      !played[0] &&
        h("p", { class: "nobody" }, board.standings[0] ? t.nobodyHasPlayedThisYet : t.noResultYet),
      ...gameTable(board, game, shown.game),
    );
    const waiting = board.standings.length - played.length;
    more.game.hidden = Math.max(played.length, waiting) <= shown.game;
    fill(
      actions,
      member &&
        !played.some(isOwn) &&
        h("a", { class: "button primary", href }, t.playGame(GAMES[game].title)),
      rows[0] && button(t.shareTable, () => share(tableText(id, board), status)),
    );
  }

  draw();
  const games = GAME_IDS.filter(
    (game) => !(GAMES[game].isInEnglish && asked(club.language ?? "en")),
  ).map((game): [GameId, string] => [game, GAMES[game].title]);
  const table = h(
    "section",
    { class: "card stack", "aria-label": t.table },
    h("div", { class: "pager" }, back, heading, on),
    day,
    more.day,
    segments(t.game, games, game, (picked) => {
      game = picked;
      drawGame();
    }),
    results,
    more.game,
    actions,
    status,
    h("p", { class: "quiet" }, TRUST),
  );
  const week = card(t.standings, standings, more.week, h("p", { class: "quiet" }, RULE));
  return [table, board.standings[0] && week, !!chosen || !!board.rows[0]];
}

function weekTable({ week, standings: all }: ClubBoard): HTMLElement {
  const standings = byScore(all);
  const placeOf = (score: number) => standings.findIndex((other) => other.score === score) + 1;
  const lines = few(standings, shown.week).map(({ name, you, points, score }) =>
    h(
      "tr",
      { "aria-current": you && "true" },
      h("td", {}, score ? `${placeOf(score)}` : "–"),
      h("th", { scope: "row" }, nameOf(name)),
      h("td", { class: "club-score" }, `${score}`),
      h("td", {}, `${points}`),
    ),
  );
  const day = (date: string) => formatDate(date, { month: "short", day: "numeric" });
  return h(
    "table",
    { class: "club-table standings" },
    h("caption", { class: "quiet" }, t.dateRange(day(week), day(addDays(week, 6)))),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td", { colspan: 2 }),
        ...[t.score, t.points].map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", {}, ...lines),
  );
}
