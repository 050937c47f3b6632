import { readFileSync } from "node:fs";
import type { GameId } from "../../web/api/types.ts";
import type { Page } from "../../web/pages/pages.ts";
import type { Settings } from "../lib/settings.ts";
import type { Escape } from "./articles.ts";
import { tooOld } from "./browsers.ts";
import type { Bundle } from "./bundle.ts";
import type { Linked } from "./code.ts";
import { siteOrigin } from "./crawlers.ts";
import type { Identity } from "./identity.ts";
import type { Language } from "./language.ts";
import { previewPath } from "./previews.ts";
import { redirect } from "./redirect.ts";

/** What all of one language's pages are made with. */
export interface Surroundings {
  language: Language;
  languages: Language[];
  settings: Settings;
  identity: Identity;
}

/** The script that every page begins with: it tells an old browser so, and finds the visitor's language. */
export function opening({ language, languages, settings }: Surroundings): string {
  const warning = tooOld(
    language.markup.needsNewerBrowser.replace("{{site}}", () => settings.name),
  );
  return `${warning};${redirect(language, languages, settings.language)}`;
}

export function escaper({ name }: Settings): Escape {
  return (words) =>
    words
      .replaceAll("{{site}}", () => name)
      .replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function renderPage(
  page: Page & { html?: string },
  code: Bundle | Linked,
  around: Surroundings,
): string {
  const { language, languages, settings, identity } = around;
  const { base, GAMES, DETAILS, articles } = language;
  const text = escaper(settings);
  const words = {
    ...language.markup,
    site: "{{site}}",
    title: page.title,
    description: page.description,
  };
  const link = (href: string, label: string) => `<a href="${href}">${text(label)}</a>`;
  const links = [
    settings.showsThemes && link(`${base}/themes`, articles.themes),
    link(`${base}/privacy`, articles.privacy),
    settings.homeLink && link(text(settings.homeLink), new URL(settings.homeLink).host),
  ];
  const tab = (id: GameId) => {
    const picture = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${DETAILS[id].icon}"/></svg>`;
    const current = id === page.game ? ' aria-current="page"' : "";
    return `<a id="${id}" href="${base}${GAMES[id].path}"${current}>${picture}<span>${text(GAMES[id].title)}</span></a>`;
  };
  const [isIndexed, path] = [page.game || page.html, page.game ? GAMES[page.game].path : page.path];
  const twins = languages.map(
    (it) =>
      `<link rel="alternate" hreflang="${it.LOCALE}" href="${siteOrigin()}${it.base}${path}">`,
  );
  const slots: Record<string, string> = {
    ...Object.fromEntries(Object.entries(words).map(([name, said]) => [name, text(said)])),
    base,
    icon: identity.icon,
    robots: isIndexed ? "all" : "noindex",
    addresses: isIndexed
      ? `<link rel="canonical" href="${siteOrigin()}${base}${path}">${twins.join("")}`
      : "",
    preview: siteOrigin() + previewPath(language, page.game),
    logo: identity.logo,
    brand: `<a class="brand" href="${base}/">${identity.logo}<span>${text(settings.name)}</span></a>`,
    tabs: language.GAME_IDS.map(tab).join(""),
    howToPlay: page.game
      ? DETAILS[page.game].help.map((line) => `<p>${text(line)}</p>`).join("")
      : "",
    article: page.html ?? "",
    siteLinks: `<p class="site-links quiet">${links.filter(Boolean).join("")}</p>`,
    needsScript: page.html
      ? ""
      : `<noscript><p>${text(language.markup.needsJavaScript)}</p></noscript>`,
    check: `<script>${opening(around)}</script>`,
    ...tags(code),
  };
  const html = fillIn("frame.html", { ...slots, body: fillIn(page.body, slots) });
  return html.replace('lang="en"', `lang="${language.LOCALE}"`);
}

function tags(code: Bundle | Linked): { style: string; script: string } {
  if ("js" in code)
    return { style: `<style>${code.css}</style>`, script: `<script>${code.js}</script>` };
  const styles = code.styles ? `<link rel="stylesheet" href="${code.styles}">` : "";
  const preloads = [code.script, ...code.chunks].map(
    (url) => `<link rel="modulepreload" href="${url}">`,
  );
  return {
    style: styles + preloads.join(""),
    script: `<script type="module" src="${code.script}"></script>`,
  };
}

function fillIn(template: string, slots: Record<string, string>): string {
  const markup = readFileSync(`web/pages/${template}`, "utf8").replace(/\s*\n\s*/g, "");
  return markup.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    if (!(name in slots)) throw new Error(`web/pages/${template} has an unknown slot: ${name}`);
    return slots[name] ?? "";
  });
}
