// What is done on a page, for the last part of a state that no storage holds.

/** Has the player do something, as in `does("guess", "fuzzy")`. */
export function does(verb, ...args) {
  return ({ player }) => player[verb](...args);
}

export function press(name) {
  return ({ player }) => player.button(name).click();
}

export function click(selector) {
  return ({ page }) => page.locator(selector).first().click();
}

export function see(selector) {
  return ({ page }) => page.locator(selector).first().waitFor();
}

export function fill(label, text) {
  return ({ page }) => page.getByLabel(label, { exact: true }).fill(text);
}

export function type(keys) {
  return ({ page }) => page.keyboard.type(keys);
}

export function unfold(selector) {
  return ({ page }) =>
    page.locator(selector).evaluate((details) => {
      details.open = true;
    });
}

export async function reload({ page }) {
  await page.reload();
}

/** Stops the page's long timers, so that what would pass in a moment stays. */
export function holdStill({ page }) {
  return page.evaluate(() => {
    const real = setTimeout;
    window.setTimeout = (action, ms) => (ms >= 500 ? 0 : real(action, ms));
  });
}
