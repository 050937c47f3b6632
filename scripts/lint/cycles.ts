import { globSync, readFileSync } from "node:fs";

/** What each module uses. */
export type Graph = Map<string, string[]>;

/** The first cycle that is found, if there is one. */
export function cycleIn(graph: Graph): string[] {
  const cleared = new Set<string>();
  function follow(trail: string[], next: string): string[] | undefined {
    if (trail.includes(next)) return [...trail.slice(trail.indexOf(next)), next];
    if (cleared.has(next)) return undefined;
    for (const used of graph.get(next) ?? []) {
      const cycle = follow([...trail, next], used);
      if (cycle) return cycle;
    }
    cleared.add(next);
    return undefined;
  }
  const cycle = [...graph.keys()].map((start) => follow([], start)).find(Boolean);
  return cycle ? [`These import one another: ${cycle.join(" → ")}`] : [];
}

/** Which of a crate's top-level modules each one names. */
export function modulesIn(folder: string): Graph {
  const graph: Graph = new Map();
  for (const path of globSync("**/*.rs", { cwd: folder })) {
    const [module = ""] = path.split(/\W/);
    const text = readFileSync(`${folder}/${path}`, "utf8").replace(/\/\/.*/g, "");
    const named = [...text.matchAll(/\bcrate::(\w+|\{[^;]+)/g)].flatMap(
      ([, names = ""]) => names.match(/(?<!::)\b[a-z_]+/g) ?? [],
    );
    graph.set(module, [...(graph.get(module) ?? []), ...named.filter((name) => name !== module)]);
  }
  return graph;
}
