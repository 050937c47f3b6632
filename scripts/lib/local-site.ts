import { createTestHarness } from "wrangler";
import { editionsFromTheStart } from "./editions.ts";

export interface LocalSite {
  url: string;
  close(): Promise<void>;
}

/** A new site on a free loopback port: the newest edition, no data, and a secret known to all. */
export async function startLocalSite(): Promise<LocalSite> {
  // As secrets, the dates outrank any in .dev.vars.
  const secrets = {
    PUZZLE_SECRET: "a-secret-for-pictures-and-measurements",
    ...editionsFromTheStart(),
  };
  const worker = { configPath: "wrangler.toml", secrets, vars: { JURISDICTION: "" } };
  const harness = createTestHarness({ workers: [worker] });
  const { url } = await harness.listen();
  await harness.getWorker().applyD1Migrations("DB");
  return { url: url.origin, close: () => harness.close() };
}
