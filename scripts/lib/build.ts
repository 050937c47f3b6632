import { checkCatalogs } from "./catalogs.ts";
import { IS_PACKAGE } from "./places.ts";
import { buildReader } from "./reader.ts";
import { readSettings } from "./settings.ts";
import { buildSite } from "./site.ts";
import { buildThemeParser } from "./theme-parser.ts";
import { buildWorker } from "./worker.ts";

/** All that is the same on every site. The package comes with it done. */
export async function compile(): Promise<void> {
  if (IS_PACKAGE) return;
  buildWorker();
  buildReader();
  buildThemeParser();
  await checkCatalogs();
}

export async function build(settings = readSettings()): Promise<void> {
  await compile();
  await buildSite(settings);
}
