import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { announce, findOnPath, run } from "../setup/commands.js";

/** The shell builds no browser window for each profile, which halves what a test costs. */
const SHELL = "chromium-headless-shell";
const NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome"];
/** Chromium's own background traffic has no place in a test or a measurement. */
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium(): string | undefined {
  const places = [process.env.CHROMIUM, ...NAMES.map(findOnPath), chromium.executablePath()];
  return places.find((path) => path !== undefined && existsSync(path));
}

export function ensureChromium(): void {
  if (findChromium()) return;
  announce("Installing Chromium");
  if (process.getuid?.() === 0 && findOnPath("apt-get")) {
    run("apt-get", ["update"]);
    run("apt-get", ["install", "--yes", SHELL, "fonts-noto-color-emoji"]);
  } else {
    run("playwright", ["install", "chromium", "--no-shell"]);
  }
}

export function launchOptions(): { executablePath?: string; args: string[] } {
  return { executablePath: findChromium(), args: QUIET };
}
