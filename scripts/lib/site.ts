import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { bundle, digest, type Files } from "../site/bundle.ts";
import { buildCode, type Code, filesOf } from "../site/code.ts";
import { headersFile } from "../site/headers.ts";
import { browserCheck, renderPage } from "../site/html.ts";
import { identityOf } from "../site/identity.ts";
import { type Language, loadLanguage } from "../site/language.ts";
import { buildReader } from "./reader.ts";
import { readSettings, USUAL_SETTINGS } from "./settings.ts";

/** Only a club's member, or a player who syncs, fetches these. What they finish without is found later. */
const FOR_SOME = /\/(clubs|sync)-[^/]*$/;

/** Builds web/ into `folder`. */
export async function buildSite(
  settings = readSettings(),
  folder = "public",
  language?: Language,
): Promise<void> {
  buildReader();
  write(await siteFiles(language ?? (await loadLanguage()), settings), folder);
}

export async function siteFiles(language: Language, settings = USUAL_SETTINGS): Promise<Files> {
  const [identity, code] = await Promise.all([identityOf(settings), buildCode(language, settings)]);
  const files: Files = new Map([...identity.files, ...code.files]);
  for (const [page, own] of code.pages) {
    const html = renderPage(page, own, language, settings.name, identity);
    files.set(page.path === "/" ? "/index.html" : `${page.path}.html`, html);
  }
  files.set("/_headers", headersFile(code, browserCheck(language, settings.name), settings));
  files.set("/sw.js", await serviceWorker(files, code, identity.alwaysLoaded));
  files.set("/notices.txt", notices());
  return files;
}

async function serviceWorker(
  files: Files,
  { pages, panels }: Code,
  alwaysLoaded: string[],
): Promise<string> {
  const needs = (isOptional: boolean) =>
    [...pages]
      .filter(([{ path, optional = false }]) => path !== "/404" && optional === isOptional)
      .map(([{ path }, code]) => [path, ...filesOf(code)]);
  const light = panels.filter(({ script }) => !FOR_SOME.test(script)).flatMap(filesOf);
  const define = {
    OPTIONAL: JSON.stringify(Object.fromEntries(needs(true).map((all) => [all[0], all]))),
    VERSION: JSON.stringify(digest([...files.keys()].sort().map((path) => files.get(path) ?? ""))),
    FILES: JSON.stringify([...new Set([...needs(false).flat(), ...light, ...alwaysLoaded])]),
  };
  return (await bundle("web/service-worker/sw.ts", { define })).js;
}

function notices(): string {
  const sources = {
    Daydeck: "LICENSE",
    "SCOWL, for the dictionary": "content/notices/scowl.txt",
    "word-list, for the dictionary": "content/notices/word-list.txt",
    "wordfreq, for the dictionary": "content/notices/wordfreq.txt",
    "Fraunces, the face of headings": "node_modules/@fontsource/fraunces/LICENSE",
    "Outfit, the face of text": "node_modules/@fontsource-variable/outfit/LICENSE",
    "ts-fsrs, for study": "node_modules/ts-fsrs/LICENSE",
    "srs-kit, for study": "node_modules/@open-spaced-repetition/srs-kit/LICENSE",
    "Unicode CLDR, for the alphabets": "content/notices/cldr.txt",
    "cuss, for the names that are refused": "content/notices/cuss.txt",
    "idb, for drafts and study": "node_modules/idb/LICENSE",
    "uqr, for QR codes": "node_modules/uqr/LICENSE",
    "zip.js, for workbooks, documents and Anki packages": "node_modules/@zip.js/zip.js/LICENSE",
    "saxes, for workbooks and documents": "content/notices/saxes.txt",
    "xmlchars, for workbooks and documents": "node_modules/xmlchars/LICENSE",
    "dingbat-to-unicode, for workbooks and documents": "node_modules/dingbat-to-unicode/LICENSE",
    "numfmt, for workbooks": "node_modules/numfmt/LICENSE",
    "fzstd, for Anki packages": "node_modules/fzstd/LICENSE",
    "sql.js, for Anki packages": "node_modules/sql.js/LICENSE",
  };
  return Object.entries(sources)
    .map(([name, path]) => `# ${name}\n\n${readFileSync(path, "utf8")}`)
    .join("\n\n");
}

/** Touches only what has changed, so that a running site is disturbed no more than it must be. */
function write(files: Files, folder: string): void {
  for (const [url, content] of files) {
    const path = folder + url;
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content)))
      writeFileSync(path, content);
  }
  for (const path of globSync(["assets/*", "icon.svg", "icon-*.png"], { cwd: folder })) {
    if (![...files.keys()].some((url) => url.startsWith(`/${path}`)))
      rmSync(`${folder}/${path}`, { recursive: true });
  }
}
