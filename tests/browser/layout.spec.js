import { expect, test } from "./fixtures.js";
import { layoutFaults } from "./layout.js";

test("each kind of fault is noticed", async ({ page }) => {
  await page.setContent(`<!doctype html>
    <button>Sound</button>
    <p style="position: relative"><button>Under</button><b style="position: absolute; inset: 0">Lid</b></p>
    <button style="position: fixed; top: -9rem">Above</button>
    <button style="margin-left: 100vw">Beside</button>`);
  expect(await page.evaluate(layoutFaults)).toEqual([
    "html scrolls sideways",
    'button "Under" is covered by b "Lid"',
    'button "Above" is off the screen',
    'button "Beside" is off the screen',
  ]);
});
