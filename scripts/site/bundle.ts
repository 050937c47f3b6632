import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { SYNTAX } from "./browsers.ts";

export interface Bundle {
  js: string;
  css: string;
}

export function digest(text: string | Buffer): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 10);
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
  return { js: text(".js"), css: text(".css") };
}

/**
 * Turns each `import()` into a hashed file under /assets/, added to `files`. Each has its own copy
 * of the modules and styles that it uses: a few hundred bytes more, for one round trip instead of two.
 */
export function onDemand(files: Map<string, string>): Plugin {
  return {
    name: "on-demand",
    setup(bundler) {
      bundler.onResolve({ filter: /\.ts$/ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const { js, css } = await bundle(resolve(resolveDir, path), { format: "esm" });
        const code = adoptStyles(css) + js;
        const url = `/assets/${basename(path, ".ts")}-${digest(code)}.js`;
        files.set(url, code);
        return { path: url, external: true };
      });
    },
  };
}

function adoptStyles(css: string): string {
  return `{let s=new CSSStyleSheet;s.replaceSync(${JSON.stringify(css)});document.adoptedStyleSheets.push(s)}`;
}
