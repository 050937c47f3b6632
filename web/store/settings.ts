import { slot } from "./storage.ts";

export interface Settings {
  scheme?: "auto" | "light" | "dark";
  /** The language of the built-in puzzles. */
  puzzles?: "en" | "es";
  contrast?: boolean;
  muted?: boolean;
  hard?: boolean;
  untimed?: boolean;
  reversed?: boolean;
  /** Whether a crossword's entries are judged one by one: on a mini, and on an open grid. */
  checkMini?: boolean;
  checkOpenGrid?: boolean;
}

const stored = slot<Settings>("settings", (value) => value.constructor === Object);

export function settings(): Settings {
  return stored.read() ?? {};
}

export function changeSettings(change: Settings): void {
  stored.write({ ...settings(), ...change });
  applySettings();
}

export function applySettings(): void {
  const { scheme = "auto", contrast } = settings();
  const root = document.documentElement;
  root.dataset.scheme = scheme;
  root.classList.toggle("contrast", !!contrast);
}
