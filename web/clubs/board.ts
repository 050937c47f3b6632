// The table and the week's standings on a club's page.
import { BEST_POINTS, WIN_POINTS } from "../api/limits.ts";
import type { ClubBoard, GameId } from "../api/types.ts";
import { addDays, formatDate, today } from "../lib/dates.ts";
import { button, type Child, fill, h, set } from "../lib/dom.ts";
import { errorLine, segments, statusLine } from "../lib/forms.ts";
import { GAME_IDS, GAMES } from "../lib/games.ts";
import { linkTo } from "../lib/puzzle.ts";
import { share } from "../lib/share.ts";
import { card } from "./acting.ts";
import { gameTable, nameOf, tableText } from "./table.ts";
import type { Visit } from "./visit.ts";

const RULE = `Each daily won scores ${WIN_POINTS} points, and the club’s best result on it ${BEST_POINTS} more. Weeks start on Monday.`;
const TRUST = "A club runs on trust: a private window could peek at an answer.";

/** The date and the game that are showing outlast a redraw. No date means today. */
let chosen: string | undefined;
let game: GameId = "word";

export async function boardCards({ id, club, member, owner }: Visit): Promise<[Child, Child]> {
  const api = (club.private ? (owner ?? member) : (member ?? owner))?.api;
  if (!api) return [undefined, undefined];
  let board = await api.board(chosen ?? today());
  const [heading, results, standings] = [
    h("h2", { "aria-live": "polite" }),
    h("div", { class: "stack" }),
    h("div", { class: "stack" }),
  ];
  const status = statusLine();
  const step = (days: number, sign: string, label: string) =>
    set(
      button(sign, () => turnTo(addDays(chosen ?? today(), days))),
      { "aria-label": label },
    );
  const [back, on] = [step(-1, "‹", "The day before"), step(1, "›", "The day after")];

  const turnTo = async (date: string): Promise<void> => {
    if (date > today()) return;
    chosen = date === today() ? undefined : date;
    fill(status, "Loading…");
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
    const isOwn = ({ name }: { name: string }) => name === member?.seat.name;
    const played = rows.filter((row) => row.game === game);
    const href = linkTo({ game, theme: club.theme ?? undefined, date: isToday ? undefined : date });
    fill(
      heading,
      isToday ? "Today" : formatDate(date, { weekday: "short", month: "short", day: "numeric" }),
    );
    set(on, { "aria-disabled": isToday && "true" });
    fill(
      results,
      !played[0] &&
        h(
          "p",
          { class: "nobody" },
          board.standings[0] ? "Nobody has played this yet." : "No result yet.",
        ),
      ...gameTable(board, game),
      h(
        "div",
        { class: "fields" },
        member &&
          !played.some(isOwn) &&
          h("a", { class: "button primary", href }, `Play ${GAMES[game].title}`),
        rows[0] && button("Share table", () => share(tableText(id, board), status)),
      ),
    );
    fill(standings, ...weekTable(board));
  }

  draw();
  const games = GAME_IDS.map((game): [GameId, string] => [game, GAMES[game].title]);
  const table = h(
    "section",
    { class: "card stack", "aria-label": "Table" },
    h("div", { class: "pager" }, back, heading, on),
    segments("Game", games, game, (picked) => {
      game = picked;
      draw();
    }),
    results,
    status,
    h("p", { class: "quiet" }, TRUST),
  );
  return [table, board.standings[0] && card("Standings", standings)];
}

function weekTable({ week, standings }: ClubBoard): Child[] {
  const placeOf = (points: number) => standings.findIndex((other) => other.points === points) + 1;
  const lines = standings.map(({ name, you, points }) =>
    h(
      "tr",
      { "aria-current": you && "true" },
      h("td", {}, points ? `${placeOf(points)}` : "–"),
      h("th", { scope: "row" }, nameOf(name)),
      h("td", {}, `${points}`),
    ),
  );
  const day = (date: string) => formatDate(date, { month: "short", day: "numeric" });
  return [
    h(
      "table",
      { class: "club-table standings" },
      h("caption", { class: "quiet" }, `${day(week)} to ${day(addDays(week, 6))}`),
      h("tbody", {}, ...lines),
    ),
    h("p", { class: "quiet" }, RULE),
  ];
}
