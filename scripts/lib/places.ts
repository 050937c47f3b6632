// Daydeck's own files are in the working directory. A host's are there too in a checkout, and otherwise
// in the folder that the package was run from.
import { resolve } from "node:path";

export const IS_PACKAGE = !!process.env.DAYDECK_SITE;

export function inSite(path = ""): string {
  return resolve(process.env.DAYDECK_SITE ?? "", path);
}

/** Where the pages are built, from the site's folder. */
export const PAGES_FOLDER = IS_PACKAGE ? ".wrangler/public" : "public";
