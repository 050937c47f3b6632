import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { USUAL_SETTINGS } from "../../scripts/lib/settings.ts";
import { buildSite } from "../../scripts/lib/site.ts";
import { loadLanguage } from "../../scripts/site/language.ts";
import { AREAS, STATES } from "../states/all.js";
import { expect, NOON, testOnOwnSite } from "./fixtures.js";
import { layoutFaults } from "./layout.js";
import { FILLER, writeCatalogs } from "./made-up-language.js";
import { visit } from "./screens.js";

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

const test = testOnOwnSite(async () => {
  const folder = mkdtempSync(join(tmpdir(), "daydeck-language-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  await writeCatalogs(`${folder}/catalogs`);
  await buildSite(USUAL_SETTINGS, `${folder}/pages`, [
    await loadLanguage(USUAL_SETTINGS, `${folder}/catalogs`),
  ]);
  return { pages: `${folder}/pages` };
});

let quoted;
test.beforeAll(async ({ site }) => {
  await site.setEdition(3);
  await site.setClock(NOON);
  const { themes } = (await site.get("/api/themes")).body;
  const names = [...themes.map(({ name }) => name), ...QUOTED];
  quoted = `\\b(${names.join("|")})(?![\\w${FILLER}])`;
});

// The manual's states are the same screens, with English in their decks.
for (const [name, state] of Object.entries(STATES).filter(([name]) => !AREAS.manual[name])) {
  test(`${name}: is in the page's language, with room for one 40% longer`, ({ newPlayer }) =>
    visit(newPlayer, state, async (page, panel) => {
      const english = await page.evaluate(untranslated, [CONTENT, FILLER, quoted]);
      expect.soft([...english, ...(await page.evaluate(layoutFaults))], panel).toEqual([]);
    }));
}
