import { expect, test } from "./fixtures.js";

const OLD = {
  "Safari before 16.4": () => delete window.CompressionStream,
  "Chrome before 111": () => {
    CSS.supports = () => false;
  },
};

for (const [browser, pretend] of Object.entries(OLD)) {
  test(`${browser} gets a plain message, and nothing else runs`, async ({ page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.addInitScript(pretend);
    for (const path of ["/", "/decks"]) {
      await page.goto(path);
      expect(await page.locator("body").innerText()).toBe("Daydeck needs a newer browser.");
    }
    expect(requests.filter((url) => url.includes("/api/"))).toEqual([]);
  });
}

test("the scheme follows the device unless one is chosen, with no light-dark()", async ({
  player,
  page,
}) => {
  await player.open();
  for (const device of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme: device });
    for (const chosen of ["auto", "light", "dark"]) {
      const [scheme, paper] = await page.evaluate((scheme) => {
        document.documentElement.dataset.scheme = scheme;
        const { colorScheme, backgroundColor } = getComputedStyle(document.body);
        return [colorScheme, backgroundColor];
      }, chosen);
      expect(scheme).toBe(chosen === "auto" ? device : chosen);
      expect(paper).toBe(scheme === "light" ? "rgb(249, 246, 239)" : "rgb(20, 24, 29)");
    }
  }
});

test("a missing asset may not be kept", async ({ site }) => {
  const { status, headers } = await site.get("/assets/help-0123456789.js");
  expect(status).toBe(404);
  expect(headers.get("cache-control") ?? "").not.toMatch(/immutable|max-age=[1-9]/);
});
