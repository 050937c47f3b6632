// What the build adds to esbuild.

import { readFileSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import type { Plugin } from "esbuild";
import type { Page } from "../../web/pages/pages.ts";
import type { Settings } from "../lib/settings.ts";
import { bundle, type Files } from "./bundle.ts";
import { bandOf } from "./color.ts";

/** Makes `page:/quiz` the script that opens that page. */
export function pageEntries(pages: Page[]): Plugin {
  const entry = ({ script, game, staysOnSwitch = false }: Page) =>
    game
      ? `import { game } from "./${script}"; import { runGame } from "./web/pages/game.ts"; runGame("${game}", game);`
      : `import "./${script}"; import { openPage } from "./web/pages/page.ts"; openPage({ staysOnSwitch: ${staysOnSwitch} });`;
  return {
    name: "page-entries",
    setup(bundler) {
      bundler.onResolve({ filter: /^page:/ }, ({ path }) => ({
        path: path.slice("page:".length),
        namespace: "page",
      }));
      bundler.onLoad({ filter: /./, namespace: "page" }, ({ path }) => ({
        contents: entry(pages.find((page) => page.path === path) as Page),
        resolveDir: ".",
      }));
    },
  };
}

export function inLanguage(catalogs: string): Plugin {
  return {
    name: "language",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^#text\// }, ({ path }) => ({
        path: resolve(catalogs, path.slice("#text/".length)),
      })),
  };
}

/** Gives web/api/site.ts the host's values, and the band their color. */
export function withSettings(settings: Settings, base: string): Plugin {
  const values: typeof import("../../web/api/site.ts") = {
    SITE_NAME: settings.name,
    HOME_THEME: settings.homeTheme,
    CREATING: settings.creating,
    IS_EMBEDDABLE: settings.embedOrigins.length > 0,
    OFFERED_GAMES: settings.games.join(),
    SHOWS_THEMES: settings.showsThemes,
    HOME_LINK: settings.homeLink,
    RESULT_LINE: settings.resultLine,
    BASE: base,
  };
  const { light, dark } = bandOf(settings.color);
  const branded = (path: string) => ({
    contents: `${readFileSync(path, "utf8")}:root{--brand:var(--light,${light}) var(--dark,${dark})}`,
    loader: "css" as const,
  });
  const contents = Object.entries(values)
    .map(([constant, value]) => `export const ${constant} = ${JSON.stringify(value)};`)
    .join("");
  return {
    name: "settings",
    setup(bundler) {
      bundler.onLoad({ filter: /web.api.site\.ts$/ }, () => ({ contents }));
      if (settings.color)
        bundler.onLoad({ filter: /web.ui.base\.css$/ }, ({ path }) => branded(path));
    },
  };
}

/** Leaves each `import()` to a file in `folder`, and notes its source under that file's name. */
export function onDemand(folder: string, sources: Map<string, string>): Plugin {
  return {
    name: "on-demand",
    setup: (bundler) =>
      bundler.onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const source = resolve(resolveDir, path);
        const name = relative("web", source).replace(/\.ts$/, "").replace(/\W/g, "-");
        sources.set(name, source);
        return { path: `${folder}/${name}.js`, external: true };
      }),
  };
}

/** For what is fetched on demand: a module brings its own styles, and adds them to the page. */
export const adoptedStyles: Plugin = {
  name: "adopted-styles",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = JSON.stringify((await bundle(path)).css);
      return {
        contents: `const sheet = new CSSStyleSheet(); sheet.replaceSync(${css}); document.adoptedStyleSheets.push(sheet);`,
      };
    }),
};

/**
 * Importing `x.wasm` or `x.ts?worker` gives the URL of a file in `folder`, added to `files`.
 * A worker is one classic script, since Firefox 113 has no other kind.
 */
export function separateFiles(folder: string, files: Files, language: Plugin): Plugin {
  const serve = (name: string, content: string | Buffer) => {
    files.set(`${folder}/${name}`, content);
    return `${folder}/${name}`;
  };
  const plugin: Plugin = {
    name: "separate-files",
    setup(bundler) {
      bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
        contents: serve(basename(path), readFileSync(path)),
        loader: "text",
      }));
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
        if (suffix !== "?worker") return undefined;
        const { js } = await bundle(path, { plugins: [plugin, language] });
        return {
          contents: serve(`workers/${basename(dirname(path))}.worker.js`, js),
          loader: "text",
        };
      });
    },
  };
  return plugin;
}
