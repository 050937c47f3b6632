import { readFileSync } from "node:fs";
import { GAME_IDS, GAMES } from "../../web/lib/games.ts";
import { tooOld } from "./browsers.ts";
import type { Bundle } from "./bundle.ts";
import type { Identity } from "./identity.ts";
import type { Page } from "./pages.ts";

/** A whole page, its script and styles inlined so that it plays from the first response. */
export function renderPage(
  page: Page,
  { js, css }: Bundle,
  siteName: string,
  { icon, logo }: Identity,
): string {
  const site = siteName.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const slots: Record<string, string> = {
    site,
    icon,
    title: page.title.replace("{{site}}", () => site),
    description: page.description,
    robots: page.indexed ? "all" : "noindex",
    // Link previews need an absolute address, which `npm run deploy` supplies.
    origin: process.env.SITE_URL ? new URL(process.env.SITE_URL).origin : "",
    logo,
    brand: `<a class="brand" href="/">${logo}${site}</a>`,
    tabs: GAME_IDS.map(
      (id) => `<a id="${id}" href="${GAMES[id].path}">${GAMES[id].title}</a>`,
    ).join(""),
    check: `<script>${tooOld(siteName)}</script>`,
    style: `<style>${css}</style>`,
    script: `<script>${js}</script>`,
  };
  return fillIn("frame.html", { ...slots, body: fillIn(page.body, slots) });
}

function fillIn(template: string, slots: Record<string, string>): string {
  const markup = readFileSync(`web/pages/${template}`, "utf8").replace(/\s*\n\s*/g, "");
  return markup.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    if (!(name in slots)) throw new Error(`web/pages/${template} has an unknown slot: ${name}`);
    return slots[name] ?? "";
  });
}
