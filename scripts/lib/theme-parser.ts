// The Worker's own parser of theme files, compiled for Node.
import { renameSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { announce } from "../setup/commands.js";
import { whenChanged } from "./stamp.ts";
import { compileWasm } from "./wasm.ts";

const INPUTS = [
  "{.,crates/*}/Cargo.*",
  "crates/themes-wasm/src/*.rs",
  "crates/core/src/{day,content/term,content/theme_file}.rs",
];
const OUTPUT = "build/themes";

export function buildThemeParser(): void {
  whenChanged(INPUTS, `${OUTPUT}/.inputs`, () => {
    announce("Building the parser of theme files");
    const output = ["--target", "nodejs", "--out-dir", OUTPUT, "--out-name", "themes"];
    compileWasm("themes-wasm", [...output, "--no-typescript", "--remove-name-section"], "daydeck");
    renameSync(`${OUTPUT}/themes.js`, `${OUTPUT}/themes.cjs`);
  });
}

/** Loaded at its first use, since a task may have to build it first. */
export function themeParser(): { parse(id: string, text: string): string } {
  return createRequire(import.meta.url)(resolve(OUTPUT, "themes.cjs"));
}
