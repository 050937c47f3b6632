// How the site shows itself: its logo, icons, faces, manifest and the picture of its link previews.
import { readFileSync } from "node:fs";
import { SettingError, type Settings, USUAL_SETTINGS } from "../lib/settings.ts";
import type { Files } from "./bundle.ts";

export const PICTURES = "web/pictures";
export const PAPER = "#f9f6ef";
/** A round mask leaves only this much of an app's icon. */
export const SAFE_SHARE = 0.58;
export const FONTS = ["/fonts/outfit.woff2", "/fonts/fraunces.woff2"];
const MANIFEST = "/manifest.webmanifest";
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

export async function identityOf({ name, icon: own }: Settings): Promise<Identity> {
  const files = own ? await drawnFrom(own) : await usualPictures(name);
  const small = own
    ? { src: "/icon-96.png", sizes: "96x96" }
    : { src: "/icon.svg", sizes: "any", type: "image/svg+xml" };
  const manifest = {
    name,
    start_url: "/",
    display: "standalone",
    background_color: PAPER,
    theme_color: "#123f66",
    icons: [
      small,
      { src: "/icon-192.png", sizes: "192x192" },
      { src: "/icon-512.png", sizes: "512x512", purpose: "any maskable" },
    ],
  };
  files.set(MANIFEST, JSON.stringify(manifest));
  for (const path of FONTS) files.set(path, readFileSync(`web${path}`));
  const logo = own
    ? `${LOGO_TAG}<image href="${small.src}" width="32" height="32"/></svg>`
    : readFileSync(`${PICTURES}/icon.svg`, "utf8")
        .replace(/<svg.*<\/title>/s, LOGO_TAG)
        .trim();
  return { icon: small.src, logo, files, alwaysLoaded: [small.src, MANIFEST, ...FONTS] };
}

async function usualPictures(siteName: string): Promise<Files> {
  const names = ["icon.svg", "icon-192.png", "icon-512.png", "social.png"];
  const files: Files = new Map(names.map((one) => [`/${one}`, readFileSync(`${PICTURES}/${one}`)]));
  // The usual preview spells out the usual name.
  if (siteName !== USUAL_SETTINGS.name)
    files.set("/social.png", await draw(`${PICTURES}/icon.svg`, 1200, 630));
  return files;
}

/** The host's own file is never served, since it may be large, and an SVG can hold a script. */
async function drawnFrom(path: string): Promise<Files> {
  try {
    return new Map([
      ["/icon-96.png", await (await squared(path, 96)).png({ palette: true }).toBuffer()],
      ["/icon-192.png", await draw(path, 192, 192)],
      ["/icon-512.png", await draw(path, 512, 512)],
      ["/social.png", await draw(path, 1200, 630)],
    ]);
  } catch (error) {
    const rule = `a picture that can be read (${error instanceof Error ? error.message : error})`;
    throw new SettingError("SITE_ICON", rule, path);
  }
}

/** The picture in the middle of a sheet of paper. */
async function draw(path: string, width: number, height: number): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const input = await (await squared(path, Math.round(height * SAFE_SHARE))).png().toBuffer();
  const sheet = sharp({ create: { width, height, channels: 3, background: PAPER } });
  return sheet.composite([{ input }]).png().toBuffer();
}

async function squared(path: string, size: number) {
  const { default: sharp } = await import("sharp");
  return sharp(path).autoOrient().resize(size, size, { fit: "contain", background: "#0000" });
}
