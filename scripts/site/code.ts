// The pages' scripts and styles. Those that are played on are inlined, to work from the first response. The
// rest are files in one folder, with what they have in common in shared chunks.
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type Plugin } from "esbuild";
import type { Page } from "../../web/pages/pages.ts";
import type { Settings } from "../lib/settings.ts";
import { type Bundle, bundle, digest, type Files, OPTIONS } from "./bundle.ts";
import type { Language } from "./language.ts";
import {
  adoptedStyles,
  inLanguage,
  onDemand,
  pageEntries,
  separateFiles,
  withSettings,
} from "./plugins.ts";

const INPUTS = ["web/**/*.*", "scripts/site/*.ts", "dist/*", "build/reader/*", "package-lock.json"];

/** Built apart from the panels, with which they would share thirty chunks, each a request. */
const AFTER_EVERY_GAME = ["today-after-game", "today-streak-chip"];

/** As an "iife", a script with an `import()` would carry CommonJS helpers that nothing calls. */
const INLINED = { format: "esm", banner: { js: "(()=>{" }, footer: { js: "})()" } } as const;

export interface Linked {
  script: string;
  styles: string | undefined;
  /** Those that the script needs before it can run. */
  chunks: string[];
}

export interface Code {
  /** Named for all that goes into it, so that a browser can keep its files for good. */
  folder: string;
  files: Files;
  pages: Map<Page, Bundle | Linked>;
  /** What the games' pages fetch on demand. */
  panels: Linked[];
}

export async function buildCode(
  { PAGES, catalogs, base }: Language,
  settings: Settings,
): Promise<Code> {
  const inputs = globSync(INPUTS)
    .sort()
    .map((path) => readFileSync(path));
  const folder = `/assets/${digest([JSON.stringify([PAGES, settings, base]), ...inputs])}`;
  const files: Files = new Map();
  const language = inLanguage(catalogs);
  const plugins = [
    pageEntries(PAGES),
    withSettings(settings, base),
    separateFiles(folder, files, language),
    language,
  ];

  async function split(sources: Map<string, string>, ...more: Plugin[]): Promise<Linked[]> {
    const { outputFiles, metafile } = await build({
      ...OPTIONS,
      entryPoints: Object.fromEntries(sources),
      format: "esm",
      splitting: true,
      metafile: true,
      plugins: [...more, ...plugins],
    });
    const url = (path: string) => `${folder}/${basename(path)}`;
    for (const { path, text } of outputFiles) files.set(url(path), text);
    return [...sources.keys()].map((name) => {
      const { imports = [], cssBundle } = metafile.outputs[`${OPTIONS.outdir}/${name}.js`] ?? {};
      const chunks = imports
        .filter(({ kind }) => kind === "import-statement")
        .map(({ path }) => url(path));
      return { script: url(`${name}.js`), styles: cssBundle && url(cssBundle), chunks };
    });
  }

  const others = PAGES.filter(({ isInlined }) => !isInlined);
  const linked = await split(new Map(others.map(({ path }) => [path.slice(1), `page:${path}`])));
  const pages: Code["pages"] = new Map(
    others.map((page, place) => [page, linked[place] as Linked]),
  );
  const panels = new Map<string, string>();
  for (const page of PAGES.filter(({ isInlined }) => isInlined))
    pages.set(
      page,
      await bundle(`page:${page.path}`, {
        ...INLINED,
        plugins: [onDemand(folder, panels), ...plugins],
      }),
    );
  const groups = Map.groupBy(panels, ([name]) => AFTER_EVERY_GAME.includes(name));
  const built = [...groups.values()].map((group) => split(new Map(group), adoptedStyles));
  return { folder, files, pages, panels: (await Promise.all(built)).flat() };
}

export function filesOf(code: Bundle | Linked): string[] {
  return "js" in code ? [] : [code.script, ...code.chunks, code.styles ?? []].flat();
}
