import { createHash } from "node:crypto";
import type { Settings } from "../lib/settings.ts";
import { tooOld } from "./browsers.ts";
import { type Bundle, isWorker } from "./bundle.ts";
import type { Page } from "./pages.ts";

const MOST_RULES = 100;
const LONGEST_LINE = 2000;
/** Cloudflare applies the rule for `/` before that for `/*`, so the home page can't replace its headers. */
const ALL_BUT_HOME = "/:page*";

/** A worker has a policy of its own, so it can compile Wasm while no page can. */
const WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'";

/**
 * The `_headers` file. One policy names every page's inline code and forbids framing, since the 404
 * page can be served at any path. Each asset has a rule of its own, since `/assets/*` would also have
 * the 404 for a missing one kept for a year.
 */
export function headersFile(
  pages: Map<Page, Bundle>,
  assets: string[],
  { name, embedOrigins }: Settings,
): string {
  const policy = (inlined: Bundle[], ancestors: string[]) =>
    [
      "default-src 'self'",
      `script-src 'self' ${hashes([tooOld(name), ...inlined.map(({ js }) => js)])}`,
      `style-src ${hashes(inlined.map(({ css }) => css))}`,
      "object-src 'none'",
      "base-uri 'none'",
      "form-action 'none'",
      `frame-ancestors ${ancestors.join(" ")}`,
    ].join("; ");
  const ofPage = ([{ path, indexed, framable }, code]: [Page, Bundle]) =>
    rule(path, [
      ...(indexed ? [] : ["X-Robots-Tag: noindex"]),
      ...(framable && embedOrigins.length > 0 ? ownPolicy(policy([code], embedOrigins)) : []),
    ]);
  const ofAsset = (path: string) =>
    rule(path, [
      "Cache-Control: public, max-age=31536000, immutable",
      ...(isWorker(path) ? ownPolicy(WORKER_POLICY) : []),
    ]);
  const strict = `Content-Security-Policy: ${policy([...pages.values()], ["'none'"])}`;
  const common = ["Referrer-Policy: no-referrer", "X-Content-Type-Options: nosniff"];
  const rules = [
    ...(embedOrigins.length > 0
      ? [rule("/*", common), rule(ALL_BUT_HOME, [strict])]
      : [rule("/*", [strict, ...common])]),
    ...assets.map(ofAsset),
    ...[...pages].map(ofPage),
  ].filter(Boolean);
  if (rules.length > MOST_RULES)
    throw new Error(`Cloudflare reads only ${MOST_RULES} rules in _headers.`);
  return rules.join("");
}

/** Cloudflare would skip a line that is too long, and leave the page with no policy at all. */
function rule(path: string, headers: string[]): string {
  const lines = headers.map((header) => `  ${header}\n`);
  if (lines.some((line) => line.length > LONGEST_LINE)) {
    throw new Error(
      `A header for ${path} is over the ${LONGEST_LINE} characters that Cloudflare reads. ` +
        "If EMBED_ORIGINS is long, shorten it.",
    );
  }
  return lines.length > 0 ? `${path}\n${lines.join("")}` : "";
}

/** Without the first line, it would be joined to the policy that all paths have. */
function ownPolicy(policy: string): string[] {
  return ["! Content-Security-Policy", `Content-Security-Policy: ${policy}`];
}

function hashes(codes: string[]): string {
  const hash = (code: string) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
  return [...new Set(codes)].map(hash).join(" ");
}
