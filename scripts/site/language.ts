// A language is a folder of catalogs, which the page imports as `#text/…`.
import { resolve } from "node:path";
import { LANGUAGES } from "../../web/i18n/languages.ts";
import { type Settings, USUAL_SETTINGS } from "../lib/settings.ts";
import { bundle } from "./bundle.ts";
import { inLanguage, withSettings } from "./plugins.ts";

export type Language = typeof import("../../web/pages/pages.ts") & {
  catalogs: string;
  /** What its paths begin with. English has nothing. */
  base: string;
};

/** The pages and their markup's words. */
export async function loadLanguage(
  settings = USUAL_SETTINGS,
  catalogs = "web/i18n/en",
  base = "",
): Promise<Language> {
  const plugins = [inLanguage(resolve(catalogs)), withSettings(settings, base)];
  const { js } = await bundle("web/pages/pages.ts", { format: "esm", plugins });
  return { ...(await import(`data:text/javascript,${encodeURIComponent(js)}`)), catalogs, base };
}

export function loadLanguages(settings: Settings): Promise<Language[]> {
  const load = (code: string) =>
    loadLanguage(settings, `web/i18n/${code}`, code === "en" ? "" : `/${code}`);
  return Promise.all(Object.keys(LANGUAGES).map(load));
}
