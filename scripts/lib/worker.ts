import { announce, findOnPath, run } from "../setup/commands.js";
import { whenChanged } from "./stamp.ts";

const INPUTS = [
  "{.,crates/*}/Cargo.*",
  "{.,crates/*}/src/**/*.{rs,json,sql}",
  ".cargo/*",
  "build.rs",
  "generated/openapi.json",
  "content/**/*.{tsv,txt}",
];
const STAMP = "build/.inputs";

/** Compiles the Worker into build/, unless nothing that goes into it has changed. */
export function buildWorker(): void {
  whenChanged(INPUTS, STAMP, compile);
}

function compile(): void {
  announce("Building the Worker");
  // worker-build downloads each of these tools unless it is told where it is.
  const tools = {
    WASM_BINDGEN_BIN: "wasm-bindgen",
    WASM_OPT_BIN: "wasm-opt",
    ESBUILD_BIN: "esbuild",
  };
  for (const [variable, tool] of Object.entries(tools)) process.env[variable] = findOnPath(tool);
  run("worker-build", ["--release", "--", "--locked"]);
}
