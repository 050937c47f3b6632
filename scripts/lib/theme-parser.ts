// The Worker's own parser of theme files, compiled for Node.
import { readFileSync } from "node:fs";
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

interface Parser {
  initSync(from: { module: Uint8Array }): void;
  parse(id: string, text: string): string;
}

let parser: Parser | undefined;

export function buildThemeParser(): void {
  whenChanged(INPUTS, `${OUTPUT}/.inputs`, () => {
    announce("Building the parser of theme files");
    const output = ["--target", "web", "--out-dir", OUTPUT, "--out-name", "themes"];
    compileWasm("themes-wasm", [...output, "--no-typescript", "--remove-name-section"], "daydeck");
  });
}

/** Loaded at its first use, since a task may have to build it first. */
export function themeParser(): Parser {
  if (!parser) {
    parser = createRequire(import.meta.url)(resolve(OUTPUT, "themes.js")) as Parser;
    parser.initSync({ module: readFileSync(`${OUTPUT}/themes_bg.wasm`) });
  }
  return parser;
}
