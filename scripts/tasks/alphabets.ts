// Rebuilds the table of alphabets, and its notice, from CLDR's letters and the keyboards' rows.
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { KEYBOARDS, QWERTY } from "../alphabets/keyboards.ts";

const CLDR = "cldr-misc-full@48.2.0";
const TABLE = "crates/core/src/text/alphabet/table.rs";
/** As many keys as fit a row at 320 px. */
const ROW = 12;
const SCRIPTS = ["Latin", "Greek", "Cyrillic", "Hebrew", "Arabic", "Armenian", "Georgian"];
/** Beside every language with a code of two letters. */
const ALSO = ["sr-Latn", "yue"];

/** The single lower-case letters in one of CLDR's sets. Pairs such as `{ch}` are typed as two. */
function lettersIn(set: string, tag: string): string[] {
  const singles = set.replace(/\{.*?\}|\\u\w{4}/g, "").toLocaleLowerCase(tag);
  return [...new Set(singles.match(/[\p{Ll}\p{Lo}]/gu))];
}

function inRows(letters: string[]): string[] {
  const size = Math.ceil(letters.length / Math.ceil(letters.length / ROW));
  return letters.join("").match(new RegExp(`.{1,${size || 1}}`, "gu")) ?? [];
}

/** A line of the table, or nothing if the language has no keyboard. */
function entry(tag: string, usual: string[], headings: string[]): string | undefined {
  const script = SCRIPTS.find((name) => new RegExp(`\\p{sc=${name}}`, "u").test(usual[0] ?? ""));
  const beyondZ = (letters: string[]) => letters.filter((letter) => letter > "z");
  let rows = KEYBOARDS[tag]?.split(" ");
  if (script === "Latin") {
    // One that is no accented form of a to z needs a key too, but a ligature is typed as two.
    const needsKey = (letter: string) =>
      headings.includes(letter) || !/^[a-zæœß]/.test(letter.normalize("NFD"));
    const extra = beyondZ(usual).filter(needsKey);
    rows ??= [...inRows(extra), ...QWERTY.split(" ")];
  } else if (script && !["Hebrew", "Arabic"].includes(script)) {
    rows ??= inRows([...new Set([...usual, ...headings])]);
  }
  if (!rows) return undefined;
  const own = beyondZ([...rows.join("")]).sort();
  const fields = [
    `tag: "${tag}"`,
    `script: "${script}"`,
    `rows: &[${own.length ? rows.map((row) => `"${row}"`).join(", ") : ""}]`,
    `own: &[${own.map((letter) => `'${letter}'`).join(", ")}]`,
    `usual: "${beyondZ(usual).join("")}"`,
  ];
  return `    Letters { ${fields.join(", ")} },`;
}

const folder = mkdtempSync(join(tmpdir(), "cldr-"));
const archive = execFileSync("npm", ["pack", "--silent", CLDR], { cwd: folder, encoding: "utf8" });
execFileSync("tar", ["-xzf", archive.trim()], { cwd: folder });

const [entries, keyless]: [string[], string[]] = [[], []];
const locales = join(folder, "package/main");
for (const tag of readdirSync(locales).sort()) {
  if (tag.length > 2 && !ALSO.includes(tag)) continue;
  const file = JSON.parse(readFileSync(join(locales, tag, "characters.json"), "utf8"));
  const { exemplarCharacters, index = "" } = file.main[tag].characters;
  // Latin's own set is empty, since it needs no letter beyond z.
  const usual = lettersIn(
    exemplarCharacters === "[]" && tag === "la" ? "a" : exemplarCharacters,
    tag,
  );
  const line = entry(tag, usual, lettersIn(index, tag));
  if (line) entries.push(line);
  else if (usual.length) keyless.push(`"${tag}"`);
}

writeFileSync(
  TABLE,
  `//! Written by \`npm run alphabets\` from ${CLDR}, under content/notices/cldr.txt.

use super::Letters;

/// In the order of their tags.
#[rustfmt::skip]
pub static KEYED: &[Letters] = &[
${entries.join("\n")}
];

/// Languages that no keyboard of one key a letter can spell.
#[rustfmt::skip]
pub static KEYLESS: &[&str] = &[${keyless.join(", ")}];
`,
);
copyFileSync(join(folder, "package/LICENSE"), "content/notices/cldr.txt");
rmSync(folder, { recursive: true });
console.log(`${TABLE} has ${entries.length} alphabets.`);
