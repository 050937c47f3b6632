// The pictures of links' previews. Each has the site's name and color, and nothing of any puzzle.
import { fileURLToPath } from "node:url";
import sharp, { type OverlayOptions } from "sharp";
import type { Settings } from "../lib/settings.ts";
import type { Files } from "./bundle.ts";
import { bandOf } from "./color.ts";
import { squared } from "./identity.ts";
import type { Language } from "./language.ts";

const [WIDTH, HEIGHT] = [1200, 630];
const FACE = "@fontsource/fraunces/files/fraunces-latin-700-normal.woff";

export function previewPath({ base, GAME_IDS }: Language, game: string | undefined): string {
  return GAME_IDS.some((id) => id === game) ? `${base}/previews/${game}.png` : "/social.png";
}

export async function previews(languages: Language[], settings: Settings): Promise<Files> {
  const band = {
    width: WIDTH,
    height: HEIGHT,
    channels: 3,
    background: bandOf(settings.color).light,
  } as const;
  const draw = (parts: OverlayOptions[]) =>
    sharp({ create: band }).composite(parts).png({ compressionLevel: 4 }).toBuffer();
  const logo = await squared(settings.icon, 132).png().toBuffer();
  const name = await words(settings.name, 860, 104);
  const brand = row([[logo, 132, 132], name], 160, 28);

  const files: Files = new Map();
  for (const language of languages) {
    const tile = (game: Language["GAME_IDS"][number], size: number): Part => {
      const { color, icon } = language.DETAILS[game];
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 42 42" width="${size}" height="${size}"><rect x="-9" y="-9" width="42" height="42" rx="9" fill="${color}"/><path d="${icon}" fill="#1e2328"/></svg>`;
      return [Buffer.from(svg), size, size];
    };
    if (files.size === 0)
      files.set(
        previewPath(language, undefined),
        await draw([
          ...brand,
          ...row(
            language.GAME_IDS.map((game) => tile(game, 150)),
            420,
            28,
          ),
        ]),
      );
    for (const game of language.GAME_IDS) {
      const title = await words(language.GAMES[game].title, 800, 150);
      files.set(
        previewPath(language, game),
        await draw([...brand, ...row([tile(game, 200), title], 420, 44)]),
      );
    }
  }
  return files;
}

type Part = [picture: Buffer, width: number, height: number];

/** In white, as large as fits a line of that height. */
async function words(text: string, width: number, size: number): Promise<Part> {
  const markup = `<span foreground="white">${text.replaceAll("&", "&amp;")}</span>`;
  const fontfile = fileURLToPath(import.meta.resolve(FACE));
  const line = await sharp({
    text: { text: markup, font: `Fraunces Bold ${size}`, fontfile, rgba: true },
  })
    .png()
    .toBuffer();
  const { data, info } = await sharp(line)
    .resize({ width, withoutEnlargement: true })
    .toBuffer({ resolveWithObject: true });
  return [data, info.width, info.height];
}

/** Side by side, centered on the picture and on `middle`. */
function row(parts: Part[], middle: number, gap: number): OverlayOptions[] {
  let left = (WIDTH - parts.reduce((sum, [, width]) => sum + width + gap, -gap)) / 2;
  return parts.map(([input, width, height]) => {
    left += width + gap;
    return { input, left: Math.round(left - width - gap), top: Math.round(middle - height / 2) };
  });
}
