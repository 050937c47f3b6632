// What makes a site the host's own, from wrangler.toml. src/platform/settings.rs checks the same again.
import { existsSync } from "node:fs";
import { experimental_readRawConfig } from "wrangler";
import { CREATING, HOME_THEME, SITE_NAME } from "../../web/api/site.ts";
import { readThemes } from "./theme-files.ts";

export interface Settings {
  name: string;
  /** A picture's path, or empty for the usual icon. */
  icon: string;
  homeTheme: string;
  embedOrigins: string[];
  creating: string;
}

const LONGEST_NAME = 30;
/** A host that a Content-Security-Policy can name, and nothing that could end the directive. */
const FRAMING_ORIGIN = /^https?:\/\/(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/;

export const USUAL_SETTINGS: Settings = {
  name: SITE_NAME,
  icon: "",
  homeTheme: HOME_THEME,
  embedOrigins: [],
  creating: CREATING,
};

export class SettingError extends Error {
  constructor(variable: string, rule: string, value: unknown) {
    super(`${variable} in wrangler.toml must be ${rule}, not ${JSON.stringify(value)}.`);
    // The host has a line to correct, and a stack trace would bury it.
    this.stack = this.message;
  }
}

export function readSettings(): Settings {
  return settingsIn(experimental_readRawConfig({ config: "wrangler.toml" }).rawConfig.vars ?? {});
}

/** A variable that is missing or empty has its usual value. */
export function settingsIn(variables: Record<string, unknown>): Settings {
  function read<T>(variable: string, check: (text: string) => T): T | undefined {
    const value = variables[variable] ?? "";
    if (typeof value !== "string") throw new SettingError(variable, "text in quotes", value);
    return value.trim() ? check(value.trim()) : undefined;
  }
  return {
    name: read("SITE_NAME", checkName) ?? USUAL_SETTINGS.name,
    icon: read("SITE_ICON", checkIcon) ?? USUAL_SETTINGS.icon,
    homeTheme: read("HOME_THEME", checkHomeTheme) ?? USUAL_SETTINGS.homeTheme,
    embedOrigins: read("EMBED_ORIGINS", checkOrigins) ?? USUAL_SETTINGS.embedOrigins,
    creating: read("CREATING", checkCreating) ?? USUAL_SETTINGS.creating,
  };
}

export function isDeckId(text: string): boolean {
  return /^[\da-f]{32}$/.test(text);
}

function checkName(name: string): string {
  if ([...name].length <= LONGEST_NAME && !/[\p{Cc}<>]/u.test(name)) return name;
  const rule = `one line of at most ${LONGEST_NAME} characters, without < or >`;
  throw new SettingError("SITE_NAME", rule, name);
}

function checkIcon(path: string): string {
  if (/\.(svg|png|jpe?g|webp)$/i.test(path) && existsSync(path)) return path;
  const rule = "the path from this folder to an SVG, PNG, JPEG or WebP file that exists";
  throw new SettingError("SITE_ICON", rule, path);
}

function checkHomeTheme(id: string): string {
  const themes = [...readThemes().map((theme) => theme.id), "mixed"];
  if (isDeckId(id) || themes.includes(id)) return id;
  const rule = `a deck's id (the 32 characters after "id=" in its link) or one of ${themes.join(", ")}`;
  throw new SettingError("HOME_THEME", rule, id);
}

function checkOrigins(list: string): string[] {
  const entries = list.split(/[\s,]+/).filter(Boolean);
  return entries.map((entry) => {
    const origin = entry.toLowerCase().replace(/\/$/, "");
    if (FRAMING_ORIGIN.test(origin)) return origin;
    const rule = "a list of origins with no path, such as https://blog.example.com";
    throw new SettingError("EMBED_ORIGINS", rule, entry);
  });
}

function checkCreating(who: string): string {
  if (who === "open" || who === "host") return who;
  throw new SettingError("CREATING", '"open" or "host"', who);
}
