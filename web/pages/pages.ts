export * as articles from "#text/articles.ts";
export { LOCALE } from "#text/language.ts";
export * as markup from "#text/markup.ts";
export { DETAILS } from "../games/details.ts";
export { GAME_IDS, GAMES } from "../games/registry.ts";

import * as t from "#text/pages.ts";
import type { GameId } from "../api/types.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";

export interface Page {
  path: string;
  /** Its markup in web/pages/, and its script. */
  body: string;
  script: string;
  /** `{{site}}` stands for the site's name, as in the markup. */
  title: string;
  description: string;

  /** Whether only those who open it download it. The service worker fetches the rest unasked. */
  optional?: boolean;

  /** Whether its script and styles come in the first response. */
  isInlined?: boolean;
  /** Set on a game's page, which is indexed, and which `EMBED_ORIGINS` may frame. */
  game?: GameId;
  /** Whether it goes on as it is when another tab switches player. */
  staysOnSwitch?: boolean;
}

export const PAGES: Page[] = [
  // A game that isn't offered keeps its page, for the links and homework that lead to it.
  ...(Object.keys(GAMES) as GameId[]).flatMap((id) => {
    const { path, title, pitch } = GAMES[id];
    const page = {
      body: "game.html",
      script: `web/games/${id}/screen.ts`,
      title: ["{{site}}", title].join(" "),
      description: t.aNewThemedPuzzle(pitch),
      game: id,
      isInlined: true,
      optional: !GAME_IDS.includes(id),
    };
    const isMoved = path === "/" && id !== Object.keys(GAMES)[0];
    return [{ ...page, path }, ...(isMoved ? [{ ...page, path: `/${id}`, optional: true }] : [])];
  }),
  {
    path: "/calendar",
    body: "calendar.html",
    script: "web/decks/calendar/calendar.ts",
    title: t.calendarSite,
    description: t.forADecksOwner,
    optional: true,
  },
  // The other pages that are all markup are made from this one.
  {
    path: "/privacy",
    body: "article.html",
    script: "web/pages/article.ts",
    title: "",
    description: "",
    optional: true,
  },
  {
    path: "/decks",
    body: "decks.html",
    script: "web/decks/manage.ts",
    title: t.bringYourOwnWords,
    description: t.turnAWordList,
  },
  {
    path: "/deck",
    body: "deck.html",
    script: "web/decks/overview.ts",
    title: t.aDeckOnSite,
    description: t.playThisDeckAs,
  },
  {
    path: "/study",
    body: "study.html",
    script: "web/study/study.ts",
    title: t.studyOnSite,
    description: t.learnThisDeckWithFlash,
    optional: true,
  },
  {
    path: "/print",
    body: "print.html",
    script: "web/print/print.ts",
    title: t.printFromSite,
    description: t.printThisDeckAs,
    optional: true,
  },
  {
    path: "/live",
    body: "live.html",
    script: "web/live/live.ts",
    staysOnSwitch: true,
    title: t.hostALiveRound,
    description: t.putAQuizOnTheBig,
    optional: true,
  },
  {
    path: "/join",
    body: "join.html",
    script: "web/live/join.ts",
    isInlined: true,
    staysOnSwitch: true,
    title: t.joinALiveRound,
    description: t.typeTheCodeFrom,
    optional: true,
  },
  {
    path: "/host",
    body: "host.html",
    script: "web/host/host.ts",
    title: t.yourSite,
    description: t.forWhoeverRunsThisSite,
    optional: true,
  },
  {
    path: "/clubs",
    body: "clubs.html",
    script: "web/clubs/list-page.ts",
    title: t.clubsSite,
    description: t.compareTheDailiesWithFamily,
    optional: true,
  },
  {
    path: "/club",
    body: "club.html",
    script: "web/clubs/club-page.ts",
    title: t.aClubOnSite,
    description: t.joinWithANickname,
    optional: true,
  },
  {
    path: "/learn",
    body: "learn.html",
    script: "web/pages/learn.ts",
    title: t.homeworkSite,
    description: t.typeEachCard,
    optional: true,
  },
  {
    path: "/markbook",
    body: "club-paper.html",
    script: "web/clubs/markbook-page.ts",
    title: t.markbookSite,
    description: t.forAClubsOwner,
    optional: true,
  },
  {
    path: "/slips",
    body: "club-paper.html",
    script: "web/clubs/slips-page.ts",
    title: t.slipsSite,
    description: t.forAClubsOwner,
    optional: true,
  },
  {
    path: "/sync",
    body: "sync.html",
    script: "web/sync/sync-page.ts",
    title: t.syncSite,
    description: t.oneCodeKeeps,
    optional: true,
  },
  {
    path: "/404",
    body: "404.html",
    script: "web/pages/404.ts",
    title: t.noSuchPageSite,
    description: t.dailyWordPuzzles,
  },
];
