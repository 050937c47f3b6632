// The page's layers: a folder imports only from those below it, and no feature imports another.
import { globSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { cycleIn, type Graph } from "./cycles.ts";

/** Lowest first. What matches none of them is a feature. */
const GROUND = [
  /^i18n\//,
  /^api\//,
  /^games\/(\w+\/)?(description|registry)\.ts/,
  /^store\//,
  /^games\/(\w+\/)?(details|details-of|habits)\.ts/,
  /^ui\//,
  /^shell\//,
];

function layerOf(path: string): number {
  const ground = GROUND.findIndex((pattern) => pattern.test(path));
  return ground >= 0 ? ground : GROUND.length + (path.startsWith("pages/") ? 1 : 0);
}

function isAllowed(from: string, to: string): boolean {
  const gameOf = (path: string) => /^games\/(\w+)\//.exec(path)?.[1];
  const isListing = /^games\/(registry|details)\.ts/.test(from);
  if (gameOf(to) && gameOf(to) !== gameOf(from) && !isListing) return false;
  return (
    layerOf(to) < layerOf(from) ||
    (layerOf(to) === layerOf(from) && from.split("/")[0] === to.split("/")[0])
  );
}

/** What each file under `root` imports from the others, types and all. */
export function importsIn(root: string): Graph {
  const paths = globSync("**/*.ts", { cwd: root }).map((path) => path.replaceAll("\\", "/"));
  return new Map(
    paths.map((path) => {
      const found = readFileSync(`${root}/${path}`, "utf8").matchAll(
        /(?:from |import ?\(?)"(\.[^"?]+)"/g,
      );
      return [path, [...found].map(([, to = ""]) => posix.join(posix.dirname(path), to))];
    }),
  );
}

export function layerFaults(imports: Graph): string[] {
  const faults = [...imports].flatMap(([from, all]) =>
    all.filter((to) => !isAllowed(from, to)).map((to) => `${from} may not import ${to}.`),
  );
  return [...faults, ...cycleIn(imports)];
}
