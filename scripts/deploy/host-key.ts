// The key to /host. Like the secret it is written down before it is uploaded, but it can be replaced freely.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { inSite } from "../lib/places.ts";
import { newSecret, SHORTEST_SECRET } from "../lib/secret.ts";

export function hostKeyFile(worker: string): string {
  return `.secrets/${worker}-host-key.txt`;
}

/** The key in the file, which is made if there is none. It is never printed, since logs are kept. */
export function ensureHostKey(worker: string): string {
  const path = inSite(hostKeyFile(worker));
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, `${newSecret()}\n`, { flag: "wx", mode: 0o600, flush: true });
  }
  const key = readFileSync(path, "utf8").trim();
  if (key.length >= SHORTEST_SECRET && /^[!-~]+$/.test(key)) return key;
  throw new Error(
    `${hostKeyFile(worker)} must hold a key of at least ${SHORTEST_SECRET} letters and digits. ` +
      "Delete it, and the deploy makes a new one.",
  );
}
