import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { checkCatalogs } from "../../scripts/lib/catalogs.ts";
import { layerFaults } from "../../scripts/lint/layers.ts";

const faults = (...pairs) => layerFaults(new Map(pairs.map(([from, to]) => [from, [to]])));

test("the lint refuses an import that goes up, across or round", () => {
  for (const pair of [
    ["store/a.ts", "ui/b.ts"],
    ["shell/a.ts", "today/b.ts"],
    ["decks/a.ts", "host/b.ts"],
    ["today/a.ts", "games/quiz/details.ts"],
    ["games/quiz/screen.ts", "games/word/screen.ts"],
  ])
    assert.deepEqual(faults(pair), [`${pair[0]} may not import ${pair[1]}.`]);
  assert.match(
    faults(["ui/a.ts", "ui/b.ts"], ["ui/b.ts", "ui/a.ts"])[0],
    /ui.a.ts → ui.b.ts → ui.a.ts/,
  );
  assert.deepEqual(faults(["pages/a.ts", "today/b.ts"], ["today/b.ts", "store/c.ts"]), []);
});

test("a catalog with a missing or misshapen message fails the build", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "daydeck-catalogs-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync("web/i18n", `${folder}/web/i18n`, { recursive: true });
  cpSync("package.json", `${folder}/package.json`);
  const path = `${folder}/web/i18n/de/calendar.ts`;
  const text = readFileSync(path, "utf8")
    .replace("export const playEarly", "const playEarly")
    .replace("(game: string, date: string)", "(game: string)");
  writeFileSync(path, text);
  await assert.rejects(
    checkCatalogs([`${folder}/web/i18n/de`]),
    /gameOnDate must take 2 parameters.*\n.*playEarly is missing/,
  );
});
