// One state's pictures, to look at.
import { mkdirSync, writeFileSync } from "node:fs";
import type { Studio } from "./studio.ts";

const FOLDER = "screenshots";
const PHONE = { width: 390, height: 760 };
const DESKTOP = { width: 1280, height: 800 };
const LOOKS = ["phone-light", "phone-dark", "desktop-light", "desktop-dark"];

export async function drawState(studio: Studio, name: string): Promise<void> {
  const shots = await studio.shoot(
    name,
    { viewport: PHONE },
    { viewport: PHONE, colorScheme: "dark" },
    { viewport: DESKTOP },
    { viewport: DESKTOP, colorScheme: "dark" },
  );
  mkdirSync(FOLDER, { recursive: true });
  for (const [place, png] of shots.entries()) {
    const path = `${FOLDER}/${name.replaceAll("'", "").replace(/\W+/g, "-")}-${LOOKS[place]}.png`;
    writeFileSync(path, png);
    console.log(`Wrote ${path}.`);
  }
}
