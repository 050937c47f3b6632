// How soon each feature answers a tap or a key on a slow phone, with little in it and with much.
import { chromium } from "@playwright/test";
import { ensureChromium, launchOptions } from "../lib/chromium.ts";
import type { Figure } from "./figure.ts";
import { startSteeredSite } from "./steered-site.ts";
import { timeClass, timeClub } from "./taps/clubs.ts";
import { timeDecks } from "./taps/decks.ts";
import { timeGames } from "./taps/games.ts";
import { setUpRig } from "./taps/rig.ts";
import { timeRoom } from "./taps/room.ts";
import { timeSync } from "./taps/sync.ts";

const FEATURES = [timeGames, timeSync, timeDecks, timeClass, timeClub, timeRoom];

export async function measureTaps(): Promise<Figure[]> {
  ensureChromium();
  const [site, browser] = [await startSteeredSite(), await chromium.launch(launchOptions())];
  try {
    const rig = await setUpRig(site, browser);
    const figures = [];
    for (const time of FEATURES)
      for (const size of ["small", "large"] as const) figures.push(...(await time(rig, size)));
    return figures;
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
