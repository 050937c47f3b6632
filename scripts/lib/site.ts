import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type Bundle, bundle, digest, type Files, isHeavy, onDemand } from "../site/bundle.ts";
import { headersFile } from "../site/headers.ts";
import { renderPage } from "../site/html.ts";
import { identityOf } from "../site/identity.ts";
import { PAGES, type Page } from "../site/pages.ts";
import { buildReader } from "./reader.ts";
import { readSettings, USUAL_SETTINGS } from "./settings.ts";

/** Only a member of a club fetches this. What they finish without it is found later. */
const FOR_MEMBERS = "/assets/club-companion-";

/** Builds web/ into `folder`. */
export async function buildSite(settings = readSettings(), folder = "public"): Promise<void> {
  buildReader();
  write(await siteFiles(PAGES, settings), folder);
}

export async function siteFiles(pages: Page[], settings = USUAL_SETTINGS): Promise<Files> {
  const identity = await identityOf(settings);
  const files: Files = new Map(identity.files);
  const inlined = new Map<Page, Bundle>();
  for (const page of pages) {
    const code = await bundle(page.script, { plugins: [onDemand(files, settings)] });
    inlined.set(page, code);
    const html = renderPage(page, code, settings.name, identity);
    files.set(page.path === "/" ? "/index.html" : `${page.path}.html`, html);
  }
  files.set("/_headers", headersFile(inlined, assetsIn(files), settings));
  files.set("/sw.js", await serviceWorker(files, identity.alwaysLoaded));
  files.set("/notices.txt", notices());
  return files;
}

function assetsIn(files: Files): string[] {
  return [...files.keys()].filter((path) => path.startsWith("/assets/")).sort();
}

async function serviceWorker(files: Files, alwaysLoaded: string[]): Promise<string> {
  const optional = PAGES.filter((page) => page.optional).map((page) => page.path);
  const pages = PAGES.map((page) => page.path).filter(
    (path) => path !== "/404" && !optional.includes(path),
  );
  const light = assetsIn(files).filter((path) => !isHeavy(path) && !path.startsWith(FOR_MEMBERS));
  const contents = [...files.values()].map(digest);
  const define = {
    OPTIONAL: JSON.stringify(optional),
    VERSION: JSON.stringify(digest(contents.sort().join())),
    FILES: JSON.stringify([...pages, ...light, ...alwaysLoaded]),
  };
  return (await bundle("web/service-worker/sw.ts", { define })).js;
}

function notices(): string {
  const sources = {
    Daydeck: "LICENSE",
    "SCOWL, for the dictionary": "content/notices/scowl.txt",
    "word-list, for the dictionary": "content/notices/word-list.txt",
    "ts-fsrs, for study": "node_modules/ts-fsrs/LICENSE",
    "srs-kit, for study": "node_modules/@open-spaced-repetition/srs-kit/LICENSE",
    "Unicode CLDR, for the alphabets": "content/notices/cldr.txt",
    "cuss, for the names that are refused": "content/notices/cuss.txt",
    "uqr, for QR codes": "node_modules/uqr/LICENSE",
    "zip.js, for workbooks, documents and Anki packages": "node_modules/@zip.js/zip.js/LICENSE",
    "saxes, for workbooks and documents": "content/notices/saxes.txt",
    "xmlchars, for workbooks and documents": "node_modules/xmlchars/LICENSE",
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
  mkdirSync(`${folder}/assets`, { recursive: true });
  for (const [url, content] of files) {
    const path = folder + url;
    if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content)))
      writeFileSync(path, content);
  }
  for (const path of globSync(["assets/*", "icon.svg", "icon-*.png"], { cwd: folder })) {
    if (!files.has(`/${path}`)) rmSync(`${folder}/${path}`);
  }
}
