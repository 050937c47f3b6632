// How the site shows itself: its logo, icons, faces and manifest.

import { readFileSync } from "node:fs";
import sharp, { type Sharp } from "sharp";
import { SettingError, type Settings } from "../lib/settings.ts";
import type { Files } from "./bundle.ts";
import { bandOf } from "./color.ts";

export const PICTURES = "web/pictures";
export const PAPER = "#f9f6ef";
/** A round mask leaves only this much of an app's icon. */
export const SAFE_SHARE = 0.58;
export const FONTS = ["/fonts/outfit.woff2", "/fonts/fraunces.woff2"];
export const MANIFEST = "/manifest.webmanifest";
const LOGO_TAG = '<svg viewBox="0 0 32 32" width="26" aria-hidden="true">';

export interface Identity {
  /** The path of the small icon. */
  icon: string;
  /** Markup for the icon beside the site's name. */
  logo: string;
  files: Files;
  /** Those of the files that every page asks for, and so should find offline. */
  alwaysLoaded: string[];
}

export async function identityOf(
  { name, color, icon: own }: Settings,
  bases = [""],
): Promise<Identity> {
  const files = own ? await drawnFrom(own) : usualPictures();
  const small = own
    ? { src: "/icon-96.png", sizes: "96x96" }
    : { src: "/icon.svg", sizes: "any", type: "image/svg+xml" };
  const manifest = {
    name,
    id: "/",
    scope: "/",
    display: "standalone",
    background_color: PAPER,
    theme_color: bandOf(color).light,
    icons: [
      small,
      { src: "/icon-192.png", sizes: "192x192" },
      { src: "/icon-512.png", sizes: "512x512", purpose: "any maskable" },
    ],
  };
  for (const base of bases)
    files.set(base + MANIFEST, JSON.stringify({ ...manifest, start_url: `${base}/` }));
  for (const path of FONTS) files.set(path, readFileSync(`web${path}`));
  const logo = own
    ? `${LOGO_TAG}<image href="${small.src}" width="32" height="32"/></svg>`
    : readFileSync(`${PICTURES}/icon.svg`, "utf8")
        .replace(/<svg.*<\/title>/s, LOGO_TAG)
        .trim();
  return { icon: small.src, logo, files, alwaysLoaded: [small.src, ...FONTS] };
}

function usualPictures(): Files {
  const names = ["icon.svg", "icon-192.png", "icon-512.png"];
  return new Map(names.map((one) => [`/${one}`, readFileSync(`${PICTURES}/${one}`)]));
}

/** The host's own file is never served, since it may be large, and an SVG can hold a script. */
async function drawnFrom(path: string): Promise<Files> {
  try {
    return new Map([
      ["/icon-96.png", await squared(path, 96).png({ palette: true }).toBuffer()],
      ["/icon-192.png", await draw(path, 192)],
      ["/icon-512.png", await draw(path, 512)],
    ]);
  } catch (error) {
    const rule = `a picture that can be read (${error instanceof Error ? error.message : error})`;
    throw new SettingError("SITE_ICON", rule, path);
  }
}

/** The picture in the middle of a sheet of paper. */
async function draw(path: string, size: number): Promise<Buffer> {
  const input = await squared(path, Math.round(size * SAFE_SHARE))
    .png()
    .toBuffer();
  const sheet = sharp({ create: { width: size, height: size, channels: 3, background: PAPER } });
  return sheet.composite([{ input }]).png().toBuffer();
}

/** With no `path`, the usual icon. */
export function squared(path: string, size: number): Sharp {
  return sharp(path || `${PICTURES}/icon.svg`)
    .autoOrient()
    .resize(size, size, { fit: "contain", background: "#0000" });
}
