import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";

/** Runs `make`, unless the files that match `inputs` are as they were when `stamp` was written. */
export function whenChanged(inputs: string[], stamp: string, make: () => void): void {
  const hash = createHash("sha256");
  for (const path of globSync(inputs).sort()) hash.update(path).update(readFileSync(path));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  make();
  writeFileSync(stamp, digest);
}
