import { readSettings } from "./settings.ts";
import { buildSite } from "./site.ts";
import { buildWorker } from "./worker.ts";

export async function build(settings = readSettings()): Promise<void> {
  buildWorker();
  await buildSite(settings);
}
