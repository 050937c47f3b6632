import { createHash } from "node:crypto";
import type { Settings } from "../lib/settings.ts";
import type { Bundle } from "./bundle.ts";
import type { Code } from "./code.ts";

const MOST_RULES = 100;
const LONGEST_LINE = 2000;
/** Cloudflare applies the rule for `/` before that for `/*`, so the home page can't replace its headers. */
const ALL_BUT_HOME = "/:page*";

const INDEXED = "! X-Robots-Tag";

/** A worker has a policy of its own, so it can compile Wasm while no page can. */
const WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'";

/**
 * The `_headers` file. Only a page with inline code has a rule of its own, so other pages
 * take up no room. Only this deploy's assets are kept for a year: `/assets/*` would keep a 404 too.
 */
export function headersFile(
  sites: { base: string; opening: string; code: Code }[],
  { embedOrigins }: Settings,
): string {
  const policy = (openings: string[], inlined?: Bundle, isGame = false) =>
    [
      "default-src 'self'",
      `script-src 'self' ${hashes(inlined ? [...openings, inlined.js] : openings)}`,
      `style-src ${inlined ? hashes([inlined.css]) : "'self'"}`,
      "object-src 'none'",
      "base-uri 'none'",
      "form-action 'none'",
      // No page that shows a key or acts for an owner can be framed.
      `frame-ancestors ${(isGame && embedOrigins.join(" ")) || "'none'"}`,
    ].join("; ");
  const rules = [
    rule("/*", ["Referrer-Policy: no-referrer", "X-Content-Type-Options: nosniff"]),
    rule(ALL_BUT_HOME, [
      `Content-Security-Policy: ${policy(sites.map((it) => it.opening))}`,
      "X-Robots-Tag: noindex",
    ]),
    rule("/fonts/*", ["Cache-Control: public, max-age=2592000"]),
    ...sites.flatMap(({ base, opening, code: { folder, pages } }) => [
      rule(`${folder}/*`, ["Cache-Control: public, max-age=31536000, immutable"]),
      rule(`${folder}/workers/*`, ownPolicy(WORKER_POLICY)),
      ...["/privacy", "/themes*"].map((path) => rule(base + path, [INDEXED])),
      ...[...pages].flatMap(([{ path, game }, code]) =>
        "js" in code
          ? rule(base + path, [
              ...(game ? [INDEXED] : []),
              ...ownPolicy(policy([opening], code, !!game)),
            ])
          : [],
      ),
    ]),
  ];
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
  return `${path}\n${lines.join("")}`;
}

/** Without the first line, it would be joined to the policy that all paths have. */
function ownPolicy(policy: string): string[] {
  return ["! Content-Security-Policy", `Content-Security-Policy: ${policy}`];
}

function hashes(codes: string[]): string {
  const hash = (code: string) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
  return [...new Set(codes)].map(hash).join(" ");
}
