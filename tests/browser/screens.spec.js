// Each state is drawn once, for its layout at every size and for axe.
import { PAGES } from "../../web/pages/pages.ts";
import { AREAS, STATES } from "../states/all.js";
import { audit } from "./audit.js";
import { expect, testOnOwnSite } from "./fixtures.js";
import { layoutFaults, SIZES } from "./layout.js";
import { visit } from "./screens.js";

const SCHEMES = { "small phone": "light", desktop: "dark" };
/** A panel's markup differs little from game to game, and axe is slow. */
const AUDITED_PANELS = [
  "word game, won",
  "word game in free play",
  "a long streak",
  "a shared browser",
];

// The states leave reports and results behind, which other tests count.
const test = testOnOwnSite();

for (const [name, state] of Object.entries(STATES)) {
  test(`${name}: fits every size, and passes axe`, ({ newPlayer }) =>
    visit(newPlayer, state, async (page, panel) => {
      for (const [size, viewport] of Object.entries(SIZES)) {
        const where = `${panel ?? "the page"}, on a ${size}`;
        await page.setViewportSize(viewport);
        expect.soft(await page.evaluate(layoutFaults), where).toEqual([]);
        if (!SCHEMES[size] || (panel && !AUDITED_PANELS.includes(name))) continue;
        await page.emulateMedia({ colorScheme: SCHEMES[size] });
        await audit(page, where);
      }
    }));
}

test("every page has a state, and no two states have one name", () => {
  const paths = Object.values(STATES).map(({ at }) => at.split(/[?#]/)[0]);
  expect(paths).toEqual(expect.arrayContaining(PAGES.map(({ path }) => path)));
  expect(Object.values(AREAS).flatMap(Object.keys)).toEqual(Object.keys(STATES));
  expect(Object.keys(STATES)).toEqual(expect.arrayContaining(AUDITED_PANELS));
});
