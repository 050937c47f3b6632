import { globSync } from "node:fs";
import { outputOf } from "../setup/commands.js";
import { cycleIn, modulesIn } from "./cycles.ts";
import { importsIn, layerFaults } from "./layers.ts";

const AT_THE_ROOT =
  /^(\..+|(README|CHANGELOG)\.md|LICENSE|Cargo\.(toml|lock)|package(-lock)?\.json|(biome|tsconfig)\.json|(rustfmt|rust-toolchain|wrangler)\.toml)$/;

/** Throws if a layer reaches upward, modules form a cycle, or a stray file lies at the root. */
export function checkStructure(): void {
  const files =
    outputOf("git", ["ls-files", "--cached", "--others", "--exclude-standard"])?.split("\n") ?? [];
  const strays = files.filter((path) => path && !path.includes("/") && !AT_THE_ROOT.test(path));
  const faults = [
    ...layerFaults(importsIn("web")),
    ...cycleIn(importsIn("scripts")),
    ...globSync("{.,crates/*}/src").flatMap((folder) => cycleIn(modulesIn(folder))),
    ...strays.map((path) => `${path} doesn't belong at the project's root.`),
  ];
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
