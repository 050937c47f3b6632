// A language made from the English catalogs. Each of its words ends in spaces that don't break, which
// make it 40% longer and tell it from English. The tests' own locators pass over them.
import { globSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";

export const FILLER = "\u2007";

function translate(text) {
  if (typeof text === "function") return (...values) => translate(text(...values));
  if (Array.isArray(text)) return text.map(translate);
  if (text?.constructor === Object)
    return Object.fromEntries(Object.entries(text).map(([name, it]) => [name, translate(it)]));
  if (typeof text !== "string") return text;
  // A word that is a value has been translated already.
  return text.replace(
    /(\S*[a-z]\S*)(?![\S\u2007])/gi,
    (word) => word + "\u2007".repeat(Math.ceil(0.4 * Math.min(word.length, 10))),
  );
}

export async function writeCatalogs(folder) {
  mkdirSync(folder, { recursive: true });
  for (const path of globSync("web/i18n/en/*.ts").map((path) => resolve(path))) {
    const lines = Object.keys(await import(path)).map((name) =>
      name === "default"
        ? "export default translate(english.default);"
        : `export const ${name} = translate(english.${name});`,
    );
    writeFileSync(
      `${folder}/${basename(path)}`,
      `import * as english from ${JSON.stringify(path)};\n${translate}\n${lines.join("\n")}`,
    );
  }
  // Its dates have no Latin letters.
  writeFileSync(`${folder}/language.ts`, 'export const LOCALE = "el", FIRST_WEEKDAY = 1;');
}
