import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { USUAL_SETTINGS } from "../../scripts/lib/settings.ts";
import { buildSite } from "../../scripts/lib/site.ts";
import { loadLanguage } from "../../scripts/site/language.ts";
import { expect, test } from "./fixtures.js";
import { layoutFaults, SIZES } from "./layout.js";
import { FILLER, writeCatalogs } from "./made-up-language.js";
import { visitScreens } from "./screens.js";

/** Where a puzzle's or a person's own words stand. */
const CONTENT = "[translate=no], [dir=auto], bdi, textarea, .keyboard, .tried, .brand";

/** Names, and the words of the screens' own decks, which sentences quote. */
const QUOTED =
  "otter heron stoat hippopotamus red rojo W{24} Pneumono\\w* word meaning group Unit Daydeck UTF-\\d+ http\\S* [kM]B".split(
    " ",
  );

/** Runs in the page. Gives each text and label that has a word which came from no catalog. */
function untranslated([content, filler, quoted]) {
  const texts = [...document.body.querySelectorAll("*:not(script, noscript)")]
    .filter((element) => !element.closest(content))
    .flatMap((element) =>
      [
        ...[...element.childNodes]
          .filter((node) => node.nodeType === Node.TEXT_NODE)
          .map((node) => node.data),
        ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
      ].map((text) => [text, element]),
    );
  return texts
    .filter(([text]) =>
      text
        .replace(new RegExp(quoted, "g"), "")
        .split(" ")
        .some((word) => /[a-z]{2}/i.test(word) && !word.includes(filler)),
    )
    .map(
      ([text, element]) =>
        `${element.parentElement.className} > ${element.localName}.${element.className}: ${text.slice(0, 60)}`,
    );
}

test("every screen is in the page's language, and has room for one that is 40% longer", async ({
  player,
  page,
  site,
}) => {
  test.slow();
  const folder = mkdtempSync(join(tmpdir(), "daydeck-language-"));
  await writeCatalogs(`${folder}/catalogs`);
  await buildSite(USUAL_SETTINGS, `${folder}/pages`, [
    await loadLanguage(USUAL_SETTINGS, `${folder}/catalogs`),
  ]);
  await site.restart({ pages: `${folder}/pages` });
  await site.setEdition(3);
  const { themes } = (await site.get("/api/themes")).body;
  const names = [...themes.map(({ name }) => name), ...QUOTED];
  const quoted = `\\b(${names.join("|")})(?![\\w${FILLER}])`;
  const english = new Set();
  try {
    await visitScreens(player, async (screen) => {
      for (const text of await page.evaluate(untranslated, [CONTENT, FILLER, quoted]))
        english.add(text);
      await page.setViewportSize(SIZES["small phone"]);
      expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
    });
  } finally {
    await site.restart();
    rmSync(folder, { recursive: true });
  }
  expect([...english]).toEqual([]);
});
