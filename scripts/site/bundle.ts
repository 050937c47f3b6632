// esbuild, as every script of the site is built.
import { createHash } from "node:crypto";
import { type BuildOptions, build } from "esbuild";
import { SYNTAX } from "./browsers.ts";

export interface Bundle {
  js: string;
  css: string;
}

/** What the site serves, by path. */
export type Files = Map<string, string | Buffer>;

export const OPTIONS = {
  bundle: true,
  minify: true,
  charset: "utf8",
  ...SYNTAX,
  external: ["/fonts/*"] as string[],
  outdir: "unwritten",
  write: false,
} as const;

export function digest(contents: (string | Buffer)[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 16);
}

/** One script, with all that it imports. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const { outputFiles = [] } = await build({
    ...OPTIONS,
    entryPoints: [entry],
    format: "iife",
    ...options,
  });
  const text = (ending: string) =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text.trim() ?? "";
  return { js: text(".js"), css: text(".css") };
}
