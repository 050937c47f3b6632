import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { editionsFromTheStart } from "./editions.ts";
import { inSite } from "./places.ts";

export const LOCAL_SECRETS = ".dev.vars";

/** The least that the Worker accepts, as in src/keys.rs. */
export const SHORTEST_SECRET = 32;

export function newSecret(): string {
  return randomBytes(32).toString("hex");
}

/**
 * Gives the local site a secret of its own, unless it has one. A new secret makes a new site, which
 * has the newest edition from its first day. An older site keeps the puzzles that it has.
 */
export function ensureLocalSecret(): void {
  const text = read(LOCAL_SECRETS);
  const editions = Object.entries(editionsFromTheStart())
    .filter(([name]) => !defines(text, name) && !defines(read("wrangler.toml"), name))
    .map(([name, date]) => `${name}=${date}`);

  if (!defines(text, "PUZZLE_SECRET")) {
    append([`PUZZLE_SECRET=${newSecret()}`, ...editions]);
    console.log(`Wrote a random PUZZLE_SECRET to ${LOCAL_SECRETS}.`);
  } else if (editions.length > 0) {
    console.log(
      `For the newest words, add ${editions.join(" and ")} to ${LOCAL_SECRETS}, ` +
        "or a later date to keep the puzzles before it.",
    );
  }
}

export function ensureLocalHostKey(): void {
  if (!defines(read(LOCAL_SECRETS), "HOST_KEY")) append([`HOST_KEY=${newSecret()}`]);
  console.log(`The key to the /host page is HOST_KEY in ${LOCAL_SECRETS}.`);
}

function append(lines: string[]): void {
  const text = read(LOCAL_SECRETS);
  const gap = text === "" || text.endsWith("\n") ? "" : "\n";
  appendFileSync(inSite(LOCAL_SECRETS), `${gap}${lines.join("\n")}\n`, { mode: 0o600 });
}

function read(path: string): string {
  return existsSync(inSite(path)) ? readFileSync(inSite(path), "utf8") : "";
}

function defines(text: string, name: string): boolean {
  return new RegExp(`^\\s*${name}\\s*=`, "m").test(text);
}
