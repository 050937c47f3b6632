// A language is a folder of catalogs, which the page imports as `#text/…`.
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { bundle } from "./bundle.ts";

export type Language = typeof import("../../web/pages/pages.ts") & { catalogs: string };

export function inLanguage(catalogs: string): Plugin {
  return {
    name: "language",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^#text\// }, ({ path }) => ({
        path: resolve(catalogs, path.slice("#text/".length)),
      })),
  };
}

/** The pages and their markup's words. */
export async function loadLanguage(catalogs = "web/i18n/en"): Promise<Language> {
  const { js } = await bundle("web/pages/pages.ts", {
    format: "esm",
    plugins: [inLanguage(catalogs)],
  });
  return { ...(await import(`data:text/javascript,${encodeURIComponent(js)}`)), catalogs };
}
