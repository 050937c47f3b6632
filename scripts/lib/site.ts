import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { RULES } from "../../web/api/games.ts";
import { articlesOf } from "../site/articles.ts";
import { bundle, digest, type Files } from "../site/bundle.ts";
import { buildCode, type Code, filesOf } from "../site/code.ts";
import { crawlerFiles } from "../site/crawlers.ts";
import { headersFile } from "../site/headers.ts";
import { escaper, opening, renderPage, type Surroundings } from "../site/html.ts";
import { identityOf, MANIFEST } from "../site/identity.ts";
import { type Language, loadLanguages } from "../site/language.ts";
import { notices } from "../site/notices.ts";
import { previews } from "../site/previews.ts";
import { inSite, PAGES_FOLDER } from "./places.ts";
import { readSettings, USUAL_SETTINGS } from "./settings.ts";

/** Only a club's member, or a player who syncs, fetches these. What they finish without is found later. */
const FOR_SOME = /\/(clubs|sync)-[^/]*$/;

/** Builds web/ into `folder`. */
export async function buildSite(
  settings = readSettings(),
  folder = inSite(PAGES_FOLDER),
  languages?: Language[],
): Promise<void> {
  write(await siteFiles(languages ?? (await loadLanguages(settings)), settings), folder);
}

export async function siteFiles(languages: Language[], settings = USUAL_SETTINGS): Promise<Files> {
  const identity = await identityOf(
    settings,
    languages.map(({ base }) => base),
  );
  const [pictures, ...sites] = await Promise.all([
    previews(languages, settings),
    ...languages.map((language) => inOneLanguage({ language, languages, settings, identity })),
  ]);
  return new Map([
    ...identity.files,
    ...pictures,
    ...sites.flatMap(({ files }) => [...files]),
    ...crawlerFiles(sites.flatMap(({ indexed }) => indexed)),
    ["/_headers", headersFile(sites, settings)],
    ["/notices.txt", notices()],
  ]);
}

async function inOneLanguage(around: Surroundings) {
  const { language, settings } = around;
  const { base } = language;
  const code = await buildCode(language, settings);
  const files: Files = new Map(code.files);
  const articles = articlesOf(language, settings, escaper(settings));
  for (const [page, own] of code.pages) {
    for (const made of page.body === "article.html"
      ? articles.map((it) => ({ ...page, ...it }))
      : [page])
      files.set(
        `${base}${made.path === "/" ? "/index" : made.path}.html`,
        renderPage(made, own, around),
      );
  }
  files.set(`/sw${base.replace("/", "-")}.js`, await serviceWorker(files, code, around));
  const indexed = [...language.GAME_IDS.map((id) => language.GAMES[id]), ...articles].map(
    ({ path }) => base + path,
  );
  return { base, code, files, indexed, opening: opening(around) };
}

/** Each language has its own, which keeps only its files. */
async function serviceWorker(
  files: Files,
  { pages, panels }: Code,
  { language: { base }, identity }: Surroundings,
): Promise<string> {
  const needs = (isOptional: boolean) =>
    [...pages]
      .filter(([{ path, optional = false }]) => path !== "/404" && optional === isOptional)
      .map(([{ path }, code]) => [base + path, ...filesOf(code)]);
  const light = panels.filter(({ script }) => !FOR_SOME.test(script)).flatMap(filesOf);
  const all = new Map([...identity.files, ...files]);
  const define = {
    BASE: JSON.stringify(base),
    OPTIONAL: JSON.stringify(Object.fromEntries(needs(true).map((all) => [all[0], all]))),
    VERSION: JSON.stringify(digest([...all.keys()].sort().map((path) => all.get(path) ?? ""))),
    FILES: JSON.stringify([
      ...new Set([...needs(false).flat(), ...light, ...identity.alwaysLoaded, base + MANIFEST]),
    ]),
  };
  return (await bundle("web/service-worker/sw.ts", { define })).js;
}

/** Touches only what has changed, so that a running site is disturbed no more than it must be. */
function write(files: Files, folder: string): void {
  for (const [url, content] of files) {
    const path = join(folder, url);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content)))
      writeFileSync(path, content);
  }
  const built = [
    "assets/*",
    "icon.svg",
    "icon-*.png",
    ...["", "??/"].flatMap((base) => [
      `${base}{${Object.keys(RULES)},themes}.html`,
      `${base}{themes,previews}/*`,
    ]),
  ];
  for (const path of globSync(built, { cwd: folder })) {
    if (![...files.keys()].some((url) => url.startsWith(`/${path.replaceAll("\\", "/")}`)))
      rmSync(join(folder, path), { recursive: true });
  }
}
