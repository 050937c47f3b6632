// What stands around a game or in its place: the day, the players, and all that can go wrong.
import { saveDeck } from "../browser/teacher.js";
import { TODAY } from "../browser/today.js";
import {
  aDeck,
  deckDeleted,
  givesUp,
  LONG,
  MORE_CARDS,
  played,
  playersNamed,
  remember,
  streak,
  unanswered,
  unreachable,
  WIDE_NAME,
  wins,
  YESTERDAY,
} from "./given.js";
import { does, type } from "./steps.js";

const begun = (date) => played("word", () => ["fuzzy"], date);
const warning = (text) => `.standing:has-text("${text}")`;

async function finishedElsewhere(world) {
  const { theme } = (await world.site.post("/api/games", { game: "word", date: TODAY })).body;
  remember(world, { day: TODAY, game: "word", theme, outcome: "3" });
}

async function cardsReplaced({ site, deck }) {
  await saveDeck(site, MORE_CARDS.slice(1), { separator: "tab" }, deck);
}

function tokenSpoiled({ view }) {
  view.token = view.token.slice(0, -8);
}

async function allowanceSpent({ page }) {
  const reply = { status: 429, contentType: "text/html", body: "<h1>Error 1027</h1>" };
  await page.route("**/api/**", (route) => route.fulfill(reply));
}

async function onHomeScreen({ page }) {
  await page.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
  });
}

export default {
  "the end of a day": {
    given: [
      ...["word", "crossword"].map((game) => played(game, wins)),
      ...["groups", "hangman", "quiz"].map((game) => played(game, givesUp)),
    ],
    at: "/quiz",
    shows: ".week span:not(:empty)",
    panels: ["today"],
  },
  "a long streak": {
    given: [streak(400)],
    at: "/",
    shows: "#day:has-text('400')",
    panels: ["today", "stats", "archive"],
  },
  "a streak at stake": { given: [streak(3, 2)], at: "/", shows: warning("keep your") },
  "yesterday's game, unfinished": {
    given: [begun(YESTERDAY)],
    at: "/",
    shows: warning("unfinished"),
  },
  "a daily that was finished elsewhere": {
    given: [finishedElsewhere],
    at: "/",
    shows: "text=You have finished this one",
  },
  "a challenge for a friend": {
    at: "/",
    steps: [
      does("panel", "create"),
      ({ page }) => page.locator("dialog input").first().fill("otter"),
      type("\n"),
    ],
    shows: "dialog input[readonly]",
  },
  "a shared browser": {
    given: [playersNamed(WIDE_NAME, LONG.slice(0, 24)), streak(1)],
    at: "/",
    shows: "[data-panel=players]",
    panels: ["players"],
  },
  "an empty app on the home screen": { given: [onHomeScreen], at: "/", shows: "dialog" },

  "a game that is loading": { given: [unanswered()], at: "/", shows: ".key", isLoading: true },
  "a game, offline": { given: [unreachable()], at: "/", shows: warning("could not be reached") },
  "a game in progress, offline": {
    given: [begun(), unreachable()],
    at: `/?date=${TODAY}`,
    shows: ".tile[data-mark]",
    panels: ["today", "themes", "archive"],
  },
  "a spent allowance": { given: [allowanceSpent], at: "/", shows: warning("allowance") },
  "a board whose token is refused": {
    given: [begun(), tokenSpoiled],
    at: "/",
    steps: [does("ready"), type("vivid\n")],
    shows: warning("Your board is kept"),
  },
  "a link that is refused": { at: "/?theme=nope", shows: ".result" },
  "a game whose deck is gone": {
    given: [aDeck(), deckDeleted],
    at: "/?theme={deck.id}",
    shows: "text=This deck is gone",
  },
  "a game whose cards were replaced": {
    given: [aDeck(), begun(), cardsReplaced],
    at: "/?theme={deck.id}",
    shows: warning("have changed"),
  },
};
