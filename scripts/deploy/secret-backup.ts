// Cloudflare never gives a secret back, so it is written to a file before it is uploaded. The file
// also says what the site deals, so that it alone can rebuild the site with the same answers.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { inSite } from "../lib/places.ts";
import { newSecret, SHORTEST_SECRET } from "../lib/secret.ts";
import { isCi } from "./ci.ts";
import { type Dealing, fromVariables, toVariables, type Variables } from "./dealing.ts";

type Contents = Variables & { PUZZLE_SECRET: string };

export class SecretBackup {
  readonly #path: string;

  constructor(worker: string) {
    this.#path = `.secrets/${worker}.json`;
  }

  /** What the site that this would rebuild has dealt. With no file, the site is new. */
  dealing(firstDay: string): Dealing | undefined {
    const contents = this.#read();
    return contents && fromVariables(contents, firstDay);
  }

  /** A new secret is saved with what it deals, so that a resumed deploy still makes a new site. */
  ensureSecret(dealing: Dealing): string {
    const saved = this.#read()?.PUZZLE_SECRET;
    if (saved) {
      console.log(`Using the PUZZLE_SECRET in ${this.#path}.`);
      return saved;
    }
    if (isCi()) {
      throw new Error(
        "The site has no PUZZLE_SECRET yet, and the only backup of a new one would be lost with " +
          "this CI runner. Make the first deploy from your own machine. To rebuild a site from " +
          `here, have the job write its backup to ${this.#path} first.`,
      );
    }
    const secret = newSecret();
    mkdirSync(dirname(inSite(this.#path)), { recursive: true, mode: 0o700 });
    write(this.#path, { PUZZLE_SECRET: secret, ...toVariables(dealing) }, "wx");
    console.log(`Wrote a new PUZZLE_SECRET to ${this.#path}.`);
    return secret;
  }

  /** Records beside the secret what the site now deals. The site is live, so a fault only warns. */
  update(dealing: Dealing): void {
    try {
      const saved = this.#read();
      if (!saved)
        throw new Error(
          `The site has its secret, but there is no backup of it here, in ${this.#path}.`,
        );
      const updated = { PUZZLE_SECRET: saved.PUZZLE_SECRET, ...toVariables(dealing) };
      if (isDeepStrictEqual(updated, saved)) return;
      write(`${this.#path}.new`, updated, "w");
      renameSync(inSite(`${this.#path}.new`), inSite(this.#path));
      console.log(`Keep a fresh copy of ${this.#path} safe: nothing else can rebuild the site.`);
    } catch (error) {
      console.log(
        `${error instanceof Error ? error.message : error} See Backups in docs/hosting.md.`,
      );
    }
  }

  #read(): Contents | undefined {
    if (!existsSync(inSite(this.#path))) return undefined;
    const text = readFileSync(inSite(this.#path), "utf8");
    try {
      const contents = JSON.parse(text);
      if (contents.PUZZLE_SECRET.length >= SHORTEST_SECRET) return contents;
    } catch {
      // The parser's own message would quote the secret.
    }
    throw new Error(
      `${this.#path} must hold {"PUZZLE_SECRET": "…"}, with at least ${SHORTEST_SECRET} characters. ` +
        "Repair it, or move it away to start a new site with a new secret.",
    );
  }
}

function write(path: string, contents: Contents, flag: string): void {
  writeFileSync(inSite(path), `${JSON.stringify(contents)}\n`, { flag, mode: 0o600, flush: true });
}
