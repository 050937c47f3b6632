// Plays the themes' dailies, and holds each to what it dealt before and to its count of results.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import type {
  Cover,
  DayResults,
  GameId,
  PuzzleLanguage,
  Results,
  ThemeList,
} from "../../web/api/types.ts";
import { oneIn, pick } from "./chance.ts";
import { playMini } from "./crossword.ts";
import { GAMES } from "./games.ts";
import type { Player } from "./player.ts";
import { SPANISH_THEMES, THEMES } from "./pool.ts";
import { daysAgo, EDITION_AGES } from "./server.ts";

export type Edition = keyof typeof EDITION_AGES;

/** What each daily dealt first, and the most results seen of it. Neither may slip, even in a kill. */
const dealtBy = new Map<string, string>();
const playedOf = new Map<string, number>();

export async function playDaily(
  player: Player,
  game: GameId,
  edition: Edition,
  language: PuzzleLanguage = "en",
): Promise<void> {
  const [date, reverse] = [dateIn(edition), oneIn(4)];
  // Left out, it is the featured one.
  const theme = oneIn(2) ? undefined : await anyTheme(player, date, language);
  const day = `date=${date}&language=${language}${theme ? `&theme=${theme}` : ""}`;
  const query = `game=${game}&${day}`;
  const cover = await player.ask<Cover>({ path: `/api/covers?${query}` });
  assert.equal(cover.edition, edition);

  const isMini = game === "crossword" && edition === 3 && language === "en" && !theme;
  const [play, pool] = [
    isMini ? playMini : GAMES[game],
    language === "en" ? THEMES : SPANISH_THEMES,
  ];
  const dealt = (await play(player, { theme, date, language, reverse }, pool)).join();
  const name = `${query}&reverse=${reverse && game === "quiz"}`;
  assert.equal(dealt, dealtBy.get(name) ?? dealt, `The daily changed: ${name}`);
  dealtBy.set(name, dealt);

  const before = playedOf.get(query) ?? 0;
  // A date has one board, which a day's results list only under the featured theme.
  const results =
    oneIn(2) || (game === "groups" && theme)
      ? await player.ask<Results>({ path: `/api/results?${query}` })
      : (await player.ask<DayResults>({ path: `/api/results/day?${day}` })).games[game];
  const played = results?.played ?? 0;
  assert(played >= before, `Results were lost: ${query}`);
  playedOf.set(query, Math.max(played, playedOf.get(query) ?? 0));
}

/** Often one at the edge of the edition, and in the newest mostly today. */
function dateIn(edition: Edition): string {
  if (edition === 3) return daysAgo(pick([0, 0, randomInt(EDITION_AGES[3] + 1)]));
  const last = EDITION_AGES[edition === 1 ? 2 : 3] + 1;
  return daysAgo(pick([last, last + randomInt(20), EDITION_AGES[edition]]));
}

async function anyTheme(player: Player, date: string, language: PuzzleLanguage): Promise<string> {
  const { themes } = await player.ask<ThemeList>({ path: `/api/themes?language=${language}` });
  return pick(
    themes.filter(({ since, until }) => (since ?? date) <= date && (!until || date < until)),
  ).id;
}
