import { renameSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { announce } from "../setup/commands.js";
import { whenChanged } from "./stamp.ts";
import { compileWasm } from "./wasm.ts";

const INPUTS = [
  "{.,crates/*}/Cargo.*",
  "{.,crates/*}/src/**/*.{rs,json,sql,ts}",
  ".cargo/*",
  "crates/core/build.rs",
  "generated/openapi.json",
  "content/**/*.*",
];
const STAMP = "build/.inputs";
/** src/entry.ts imports from here as `#worker`, by way of package.json. */
const BINDINGS = "build/bindings";
const WASM = "index_bg.wasm";

/** Compiles the Worker into build/, unless nothing that goes into it has changed. */
export function buildWorker(): void {
  whenChanged(INPUTS, STAMP, () => {
    announce("Building the Worker");
    compileWasm("daydeck", [
      ...["--target", "module", "--out-dir", BINDINGS, "--out-name", "index", "--no-typescript"],
      // With these, Wasm that was cut off starts again at its next call.
      ...["--experimental-reset-state-function", "--force-enable-abort-handler"],
    ]);
    const script = bundleEntry();
    renameSync(`${BINDINGS}/${WASM}`, `build/${WASM}`);
    writeFileSync("build/index.js", script);
  });
}

function bundleEntry(): string {
  const { outputFiles } = buildSync({
    entryPoints: ["src/entry.ts"],
    external: [`./${WASM}`, "cloudflare:*"],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  // In a Worker, a plain import of Wasm is what gives its compiled module.
  return outputFiles.map(({ text }) => text.replace("import source ", "import ")).join("");
}
