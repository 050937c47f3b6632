import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { editionsFromTheStart } from "./editions.ts";

const LOCAL_SECRETS = ".dev.vars";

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
    const gap = text === "" || text.endsWith("\n") ? "" : "\n";
    const lines = [`PUZZLE_SECRET=${newSecret()}`, ...editions];
    appendFileSync(LOCAL_SECRETS, `${gap}${lines.join("\n")}\n`, { mode: 0o600 });
    console.log(`Wrote a random PUZZLE_SECRET to ${LOCAL_SECRETS}.`);
  } else if (editions.length > 0) {
    console.log(
      `For the newest words, add ${editions.join(" and ")} to ${LOCAL_SECRETS}, ` +
        "or a later date to keep the puzzles before it.",
    );
  }
}

function read(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

function defines(text: string, name: string): boolean {
  return new RegExp(`^\\s*${name}\\s*=`, "m").test(text);
}
