// Each game, from its first move to its share text, in the engines that the other tests don't use.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { GAME_IDS, GAMES } from "../../web/games/registry.ts";
import { startSite } from "../support/site.js";
import { startFirefox, startWebKit, until } from "./drivers.js";

/** Dictionary words that are in no theme. */
const WRONG = ["fuzzy", "vivid", "pudgy", "jiffy", "witty", "giddy"];

/**
 * How to make each game's next move, given how many were made and the view. A new game needs only
 * its entry. `ready` selects what the page shows while it waits for that move.
 */
const MOVES = {
  word: {
    ready: ".board [aria-current]",
    move: (browser, made) => browser.type(`${WRONG[made]}\n`),
  },
  groups: {
    ready: ".word-tile:enabled",
    // The first three tiles, with another fourth each time.
    async move(browser, made) {
      await browser.run(() => {
        for (const tile of document.querySelectorAll("[aria-pressed=true]")) tile.click();
      });
      for (const place of [1, 2, 3, 4 + (made % 4)])
        await browser.click(`.word-tile:nth-child(${place})`);
      await browser.click(".groups .primary");
    },
  },
  hangman: {
    ready: ".slot.open",
    move: (browser) => browser.click(".key:not([data-mark])"),
  },
  quiz: {
    start: ".start .primary",
    ready: ".option:not([data-mark]):not(:has(~ [data-mark])):first-of-type",
    move: (browser) => browser.click(".option"),
  },
  crossword: {
    ready: ".square[aria-selected=true]",
    // A full grid that is wrong, and then the right one.
    async move(browser, made, { token, entries }) {
      const peeked = (await site.post("/api/moves", { token, move: "give_up" })).body;
      const letters = peeked.entries
        .slice(0, entries.length / 2)
        .map(({ answer }) => answer)
        .join("");
      await browser.type(
        made ? letters.at(-1) : letters.replace(/.$/, (last) => (last === "q" ? "z" : "q")),
      );
    },
  },
};

const site = await startSite();
await site.setEdition(3);
after(() => site.close());

describe("every game", { concurrency: true }, () => {
  for (const [engine, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
    describe(`in ${engine}`, { concurrency: false }, () => {
      let browser;
      before(async () => {
        browser = await start();
      });
      after(() => browser?.close());
      for (const game of GAME_IDS)
        test(`${game} is played and shared`, () => playAndShare(browser, game));
    });
  }
});

async function playAndShare(browser, game) {
  assert.ok(MOVES[game], `Add ${game} to MOVES.`);
  await browser.open(site.url + GAMES[game].path);
  await browser.run(watchPage);
  const { share } = await playToTheEnd(browser, game);

  await shown(browser, ".onward .actions .button");
  await browser.click(".onward .actions .button");
  const shared = await until("the share text", () => browser.run(() => window.shared));
  assert.ok(shared.startsWith(share) && shared.includes(site.url), shared);
  assert.deepEqual(await browser.run(() => window.errors), []);
  const [band, ink] = await browser.run(colors);
  assert.match(band, /^oklch/);
  assert.notEqual(ink, band);
}

/** Returns the last view. */
async function playToTheEnd(browser, game) {
  const { start, ready, move } = MOVES[game];
  if (start) await shown(browser, start).then(() => browser.click(start));
  let view = await until("a deal", () => browser.run(savedView, game));
  for (let made = 0; view.status === "playing"; made++) {
    const { token } = view;
    await shown(browser, ready);
    await move(browser, made, view);
    view = await until(`move ${made + 1}`, () => browser.run(savedView, game, token));
  }
  return view;
}

/** Waits for the element, and for what moves it to come to rest. */
function shown(browser, selector) {
  const isShown = (selector) =>
    !!document.querySelector(selector) &&
    !document.getAnimations().some(({ playState }) => playState === "running");
  return until(selector, () => browser.run(isShown, selector));
}

// The rest run in the page.

function watchPage() {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
  navigator.share = async ({ text }) => {
    window.shared = text;
  };
}

/** The game's stored view, unless it still has `oldToken`. */
function savedView(game, oldToken) {
  const boards = Object.keys(localStorage).filter((key) => key.includes(":game:"));
  const views = boards.map((key) => JSON.parse(localStorage[key]).view);
  return views.find((view) => view?.game === game && view.token !== oldToken);
}

function colors() {
  const { backgroundColor, color } = getComputedStyle(document.querySelector(".band"));
  return [backgroundColor, color];
}
