// The unpacker alone, as it is built and served. tests/page/unpack.test.js covers the formats.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { createTestHarness } from "wrangler";
import { keepWranglerOffline } from "../../scripts/lib/offline.ts";
import { USUAL_SETTINGS } from "../../scripts/lib/settings.ts";
import { buildSite } from "../../scripts/lib/site.ts";
import { loadLanguage } from "../../scripts/site/language.ts";
import { largePackage } from "../page/zips.js";
import { NOON } from "./fixtures.js";

const HEAVY = /\.(worker\.js|wasm)$/;
let harness;
let origin;

test.beforeAll(async () => {
  const root = test.info().outputPath("site");
  const directory = `${root}/public`;
  const language = await loadLanguage();
  const script = "tests/browser/unpack-page.js";
  const PAGES = language.PAGES.map((page) => (page.path === "/decks" ? { ...page, script } : page));
  await buildSite(USUAL_SETTINGS, directory, [{ ...language, PAGES }]);
  const config = { name: "unpack", compatibility_date: "2026-09-01", assets: { directory } };
  keepWranglerOffline();
  harness = createTestHarness({ root, workers: [{ config }] });
  origin = (await harness.listen()).url.origin;
});

test.afterAll(() => harness.close());

/** Gives a function from a file's path to its sheets' names, its refusal, or false if it is text. */
async function openPage(page) {
  await page.goto(`${origin}/decks`);
  await page.evaluate(() => {
    document.body.innerHTML = '<input type="file">';
    return unpacker.then(() => {});
  });
  return async (path) => {
    await page.locator("input").setInputFiles(path);
    return page.evaluate(async () => {
      const [{ isPacked, unpack }, [file]] = [
        await unpacker,
        document.querySelector("input").files,
      ];
      return (
        (await isPacked(file)) &&
        unpack(file).then(
          (sheets) => sheets.map(({ name }) => name),
          (error) => error.message,
        )
      );
    });
  };
}

const sample = (name) => `tests/samples/packed/${name}`;
const DECKS = ["Asia › Japanese", "Spanish", "Spanish › Unit 2", "Spanish › Unit 10"];

test("each format opens, and only a file that needs a library fetches it", async ({ page }) => {
  const fetched = new Set();
  page.context().on("request", (request) => fetched.add(request.url().match(HEAVY)?.[0]));
  const heavy = () => [...fetched].filter(Boolean);
  const open = await openPage(page);

  expect(await open("LICENSE")).toBe(false);
  expect(heavy()).toEqual([]);
  for (const name of ["xlsxwriter.xlsx", "libreoffice.ods"]) {
    expect(await open(sample(name))).toEqual(["Words", "Figures & dates", "Typed"]);
  }
  expect(await open(sample("lesson.docx"))).toEqual(["Document"]);
  expect(heavy()).toEqual([".worker.js"]);
  expect(await open(sample("anki-legacy.apkg"))).toEqual(DECKS);
  expect(heavy()).toEqual([".worker.js", ".wasm"]);

  const large = test.info().outputPath("large.apkg");
  const bytes = await (await largePackage()).bytes();
  writeFileSync(large, bytes);
  expect(await open(large)).toEqual(DECKS);
  writeFileSync(large, bytes.subarray(0, 100_000));
  expect(await open(large)).toMatch(/^This file is damaged/);
  await expect.poll(() => page.workers()).toEqual([]);
});

test("a library that doesn't arrive is named as the cause, and can be tried again", async ({
  page,
}) => {
  await page.clock.install({ time: NOON });
  const open = await openPage(page);
  const file = sample("anki-new.apkg");
  for (const lost of ["**/*.worker.js", "**/*.wasm"]) {
    await page.context().route(lost, (route) => route.abort());
    expect(await open(file)).toMatch(/didn't load\. Check your connection/);
    await page.context().unroute(lost);
  }
  await page.context().route("**/*.wasm", () => page.clock.fastForward("02:00"), { times: 1 });
  expect(await open(file)).toMatch(/didn't open in 2 minutes/);
  expect(await open(file)).toEqual(DECKS);
});

test("the service worker keeps no library, and pages still can't compile Wasm", async ({
  browser,
}) => {
  const context = await browser.newContext({ serviceWorkers: "allow" });
  const page = await context.newPage();
  const open = await openPage(page);
  const cached = await page.evaluate(async () => {
    await navigator.serviceWorker.register("/sw.js");
    await navigator.serviceWorker.ready;
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  expect(cached).toContain(`${origin}/decks`);
  expect(cached.filter((url) => HEAVY.test(url))).toEqual([]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await open(sample("anki-new.apkg"))).toEqual(DECKS);
  const { headers } = await fetch(`${origin}/decks`);
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'self'(?!.*unsafe)/);
  await context.close();
});
