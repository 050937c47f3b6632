// Rebuilds the dictionaries and their notices: English from npm's word-list, SCOWL and content/newer-words.txt,
// and Spanish from npm's an-array-of-spanish-words and content/es/more-words.txt.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import wordListPath from "word-list";

const [scowl = "/usr/share/dict/scowl", scowlNotice = "/usr/share/doc/scowl/copyright"] =
  process.argv.slice(2);
/** Lower-case words in US and UK spelling, with their variants. The number is the rarity. */
const SCOWL_LIST = /^(?:english|american|british(?:_z)?|(?:british_)?variant_\d)-words\.(\d+)$/;
const RAREST_LEVEL = 70;

if (!existsSync(scowl) || !existsSync(scowlNotice)) {
  console.error(
    'SCOWL was not found. Run "apt install scowl", or name its word lists and copyright file:\n' +
      "  npm run dictionary -- FOLDER COPYRIGHT",
  );
  process.exit(1);
}

const scowlLists = readdirSync(scowl)
  .filter((name) => Number(SCOWL_LIST.exec(name)?.[1]) <= RAREST_LEVEL)
  .map((name) => join(scowl, name));
const words = new Set(
  [wordListPath, "content/newer-words.txt", ...scowlLists]
    .flatMap((path) => readFileSync(path, "utf8").split("\n"))
    .filter((word) => /^[a-z]{4,8}$/.test(word)),
);

writeFileSync("content/dictionary.txt", `${[...words].sort().join("\n")}\n`);
copyFileSync("node_modules/word-list/license", "content/notices/word-list.txt");
copyFileSync(scowlNotice, "content/notices/scowl.txt");

const SPANISH = "node_modules/an-array-of-spanish-words";
const forms: string[] = JSON.parse(readFileSync(`${SPANISH}/index.json`, "utf8"));
const more = readFileSync("content/es/more-words.txt", "utf8").split("\n");
const spanish = new Set([...forms, ...more].filter((word) => /^[a-zñ]{4,8}$/.test(word)));
writeFileSync("content/es/dictionary.txt", `${[...spanish].sort().join("\n")}\n`);
copyFileSync(`${SPANISH}/license`, "content/notices/spanish-words.txt");
console.log(`content/es/dictionary.txt has ${spanish.size} words.`);
console.log(`content/dictionary.txt has ${words.size} words.`);
