import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import type { Settings } from "../lib/settings.ts";
import { SYNTAX } from "./browsers.ts";

export interface Bundle {
  js: string;
  css: string;
}

/** What the site serves, by path. */
export type Files = Map<string, string | Buffer>;

export function digest(text: string | Buffer): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

export async function bundle(entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const { outputFiles = [] } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "iife",
    ...SYNTAX,
    outdir: "unwritten",
    write: false,
    ...options,
  });
  const text = (ending: string) =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text.trim() ?? "";
  // esbuild keeps the space that begins a custom property's value. Only an empty value needs it.
  return { js: text(".js"), css: text(".css").replace(/(--[\w-]+): (?=[^\s;}])/g, "$1:") };
}

/**
 * Turns each `import()` into a hashed file under /assets/, added to `files`. Each has its own copy
 * of the modules and styles that it uses: a few hundred bytes more, for one round trip instead of two.
 */
export function onDemand(files: Files, settings: Settings): Plugin {
  return {
    name: "on-demand",
    setup(bundler) {
      const plugins = [heavyFiles(files), withSettings(settings)];
      for (const plugin of plugins) plugin.setup(bundler);
      bundler.onResolve({ filter: /\.ts$/ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const { js, css } = await bundle(resolve(resolveDir, path), { format: "esm", plugins });
        const code = adoptStyles(css) + js;
        const url = `/assets/${basename(path, ".ts")}-${digest(code)}.js`;
        files.set(url, code);
        return { path: url, external: true };
      });
    },
  };
}

/** Gives web/lib/site.ts the host's values. */
function withSettings({ name, homeTheme, creating, embedOrigins }: Settings): Plugin {
  const values: typeof import("../../web/lib/site.ts") = {
    SITE_NAME: name,
    HOME_THEME: homeTheme,
    CREATING: creating,
    IS_EMBEDDABLE: embedOrigins.length > 0,
  };
  const contents = Object.entries(values)
    .map(([constant, value]) => `export const ${constant} = ${JSON.stringify(value)};`)
    .join("");
  return {
    name: "settings",
    setup: (bundler) => bundler.onLoad({ filter: /\/web\/lib\/site\.ts$/ }, () => ({ contents })),
  };
}

export const isWorker = (path: string) => path.endsWith(".worker.js");

/** Few visitors need these, so each is fetched only when it is used. */
export const isHeavy = (path: string) => isWorker(path) || path.endsWith(".wasm");

/**
 * Importing `x.wasm` or `x.ts?worker` gives the URL of a hashed file under /assets/, added to
 * `files`. A worker is one classic script, since Firefox 113 has no other kind.
 */
function heavyFiles(files: Files): Plugin {
  const serve = (name: string, content: string | Buffer, ending: string) => {
    const url = `/assets/${name}-${digest(content)}${ending}`;
    files.set(url, content);
    return { contents: url, loader: "text" } as const;
  };
  return {
    name: "heavy-files",
    setup(bundler) {
      bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) =>
        serve(basename(path, ".wasm"), readFileSync(path), ".wasm"),
      );
      bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
        if (suffix !== "?worker") return undefined;
        const { js } = await bundle(path, { plugins: [heavyFiles(files)] });
        return serve(basename(dirname(path)), js, ".worker.js");
      });
    },
  };
}

function adoptStyles(css: string): string {
  return `{let s=new CSSStyleSheet;s.replaceSync(${JSON.stringify(css)});document.adoptedStyleSheets.push(s)}`;
}
