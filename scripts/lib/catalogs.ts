// Holds every language's catalogs to the English ones, so that a missing message fails the build.
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { LANGUAGES } from "../../web/i18n/languages.ts";

const ENGLISH = "web/i18n/en";

export async function checkCatalogs(
  folders = Object.keys(LANGUAGES).map((code) => `web/i18n/${code}`),
): Promise<void> {
  const load = (path: string) =>
    existsSync(path) ? import(pathToFileURL(resolve(path)).href) : undefined;
  const faults = [];
  for (const folder of folders)
    for (const file of readdirSync(ENGLISH))
      faults.push(
        ...differences(
          await load(`${ENGLISH}/${file}`),
          await load(`${folder}/${file}`),
          `${folder}/${file}`,
        ),
      );
  if (faults.length > 0) throw new Error(faults.join("\n"));
}

function differences(english: unknown, own: unknown, place: string): string[] {
  if (own === undefined) return [`${place} is missing.`];
  if (english === undefined) return [`${place} is not in English.`];
  if (typeof english === "object" && typeof own === "object" && english && own) {
    const [one, other] = [new Map(Object.entries(english)), new Map(Object.entries(own))];
    const names = new Set([...one.keys(), ...other.keys()]);
    return [...names].flatMap((name) =>
      differences(one.get(name), other.get(name), `${place}: ${name}`),
    );
  }
  return shapeOf(english) === shapeOf(own)
    ? []
    : [`${place} must take ${shapeOf(english)}, as in English.`];
}

function shapeOf(message: unknown): string {
  if (typeof message === "function") return `${message.length} parameters`;
  return [...new Set(`${message}`.match(/\{+\w+\}+/g))].sort().join(" ") || "no placeholder";
}
