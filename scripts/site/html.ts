import { readFileSync } from "node:fs";
import type { GameId } from "../../web/api/types.ts";
import type { Page } from "../../web/pages/pages.ts";
import { tooOld } from "./browsers.ts";
import type { Bundle } from "./bundle.ts";
import type { Linked } from "./code.ts";
import type { Identity } from "./identity.ts";
import type { Language } from "./language.ts";

/** The script that tells an old browser so. Every page has it inlined. */
export function browserCheck({ markup }: Language, siteName: string): string {
  return tooOld(markup.needsNewerBrowser.replace("{{site}}", () => siteName));
}

export function renderPage(
  page: Page,
  code: Bundle | Linked,
  language: Language,
  siteName: string,
  { icon, logo }: Identity,
): string {
  const text = (words: string) =>
    words
      .replace("{{site}}", () => siteName)
      .replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const words = {
    ...language.markup,
    site: siteName,
    title: page.title,
    description: page.description,
  };
  const slots: Record<string, string> = {
    ...Object.fromEntries(Object.entries(words).map(([name, said]) => [name, text(said)])),

    icon,
    robots: page.game ? "all" : "noindex",
    // Link previews need an absolute address, which `npm run deploy` supplies.
    origin: process.env.SITE_URL ? new URL(process.env.SITE_URL).origin : "",
    logo,
    brand: `<a class="brand" href="/">${logo}<span>${text(siteName)}</span></a>`,
    tabs: Object.entries(language.GAMES)
      .map(([id, { path, title }]) => {
        const picture = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${language.DETAILS[id as GameId].icon}"/></svg>`;
        return `<a id="${id}" href="${path}"${id === page.game ? ' aria-current="page"' : ""}>${picture}<span>${text(title)}</span></a>`;
      })
      .join(""),
    check: `<script>${browserCheck(language, siteName)}</script>`,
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
