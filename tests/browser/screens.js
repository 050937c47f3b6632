// Takes a test through a state, and the panels over it.
import { draw } from "../states/draw.js";
import { expect } from "./fixtures.js";
import { SIZES } from "./layout.js";

/** Calls `inspect` on a state and then on each of its panels, with all that can be unfolded unfolded. */
export async function visit(newPlayer, state, inspect) {
  const player = await newPlayer({ viewport: SIZES["small phone"] });
  const { page } = player;
  async function look(panel) {
    await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
    });
    await inspect(page, panel);
    await page.setViewportSize(SIZES["small phone"]);
  }
  await draw(player, state, async () => {
    await look();
    // A state that passed while it was looked at was not checked.
    await expect(page.locator([state.shows].flat()[0]).first()).toBeVisible();
    for (const panel of state.panels === "all" ? await panelsOf(player) : (state.panels ?? [])) {
      await player.panel(panel);
      await look(panel);
      await player.closePanel();
    }
  });
}

/** All that a `data-panel` button opens, on the page or in its menu. */
async function panelsOf(player) {
  await player.panel("more");
  const buttons = player.page.locator("[data-panel]:visible");
  const names = await buttons.evaluateAll((all) => all.map(({ dataset }) => dataset.panel));
  await player.closePanel();
  return new Set(names);
}
