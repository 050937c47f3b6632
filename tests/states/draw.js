// Draws one state, on any site and in a browser that holds nothing.
import { expect } from "@playwright/test";

/**
 * @typedef {object} State
 * @property {Function[]} [given] Each puts something in the site or in `world.stored`, which is the
 * browser's storage, and returns what is to be added to the `world` for those after it.
 * @property {string} at The address, where `{deck.id}` stands for that part of the world.
 * @property {Function[]} [steps] What is then done on the page.
 * @property {string | string[]} shows Selectors that are all in sight once it is drawn.
 * @property {"all" | string[]} [panels] Panels whose contents depend on it, to be checked over it.
 * @property {boolean} [isLoading] Whether it is the wait for a reply that is being drawn.
 */

/** Draws `state`, and keeps it up until `look` is done with it. */
export async function draw(player, state, look) {
  const { given = [], at, steps = [], shows } = state;
  const { page, site } = player;
  const world = { player, page, site, stored: {}, sockets: [] };
  try {
    await site.setEdition(3);
    for (const give of given) Object.assign(world, await give(world));
    await page.addInitScript(fillStorage, world.stored);
    await page.addInitScript(insistOnFaces);
    await page.goto(at.replace(/{(\w+)\.(\w+)}/g, (_, thing, field) => world[thing][field]));
    for (const step of steps) await step(world);
    for (const selector of [shows].flat()) await page.locator(selector).first().waitFor();
    if (!state.isLoading) await expect(page.getByText("Loading…")).toHaveCount(0);
    await page.evaluate(async () => void (await document.fonts.ready));
    await look();
  } finally {
    for (const socket of world.sockets) socket.close();
  }
}

/** Runs in the page. A first visit goes without a face that is late, and would be drawn either way. */
function insistOnFaces() {
  addEventListener("DOMContentLoaded", () => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    for (const { style } of rules.filter((rule) => rule instanceof CSSFontFaceRule)) {
      const face = new FontFace(style.fontFamily, style.src, { weight: style.fontWeight });
      document.fonts.add(face);
      face.load().catch(() => {});
    }
  });
}

/** Runs in the page. What the page then changes must outlast a reload. */
function fillStorage(slots) {
  if (location.protocol !== "http:" || sessionStorage.isFilled) return;
  sessionStorage.isFilled = true;
  for (const [name, value] of Object.entries(slots))
    localStorage[`daydeck:1:${name}`] = JSON.stringify(value);
}
