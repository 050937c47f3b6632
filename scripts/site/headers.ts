import { createHash } from "node:crypto";
import { TOO_OLD } from "./browsers.ts";
import { type Bundle, isWorker } from "./bundle.ts";
import { PAGES } from "./pages.ts";

const MOST_RULES = 100;

/** A worker has a policy of its own, so it can compile Wasm while no page can. */
const WORKER_POLICY = `  ! Content-Security-Policy
  Content-Security-Policy: default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'
`;

/**
 * The `_headers` file. One policy names every page's inline code, since overlapping rules would be
 * joined and the 404 page can be served at any path. Each asset has a rule of its own, since
 * `/assets/*` would also have the 404 for a missing one kept for a year.
 */
export function headersFile(inlined: Bundle[], assets: string[]): string {
  const hashes = (kind: keyof Bundle) => inlined.map((bundle) => hash(bundle[kind])).join(" ");
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${hash(TOO_OLD)} ${hashes("js")}`,
    `style-src ${hashes("css")}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  const unlisted = PAGES.filter((page) => !page.indexed).map(
    (page) => `${page.path}\n  X-Robots-Tag: noindex\n`,
  );
  const lasting = assets.map(
    (path) =>
      `${path}\n  Cache-Control: public, max-age=31536000, immutable\n${isWorker(path) ? WORKER_POLICY : ""}`,
  );
  const rules = [...lasting, ...unlisted];
  if (rules.length >= MOST_RULES)
    throw new Error(`Cloudflare reads only ${MOST_RULES} rules in _headers.`);
  return `/*
  Content-Security-Policy: ${policy.join("; ")}
  Referrer-Policy: no-referrer
  X-Content-Type-Options: nosniff
${rules.join("")}`;
}

function hash(code: string): string {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}
