import { announce } from "../setup/commands.js";
import { whenChanged } from "./stamp.ts";
import { compileWasm } from "./wasm.ts";

const INPUTS = ["{.,crates/*}/Cargo.*", "crates/{message,reader*}/src/**/*.rs", ".cargo/*"];
/** The page imports from here as `#built/…`, by way of package.json. */
const OUTPUT = "build/reader";

/** Compiles the card reader for the page, unless nothing that goes into it has changed. */
export function buildReader(): void {
  whenChanged(INPUTS, `${OUTPUT}/.inputs`, () => {
    announce("Building the page's card reader");
    compileWasm("card-reader-wasm", [
      ...["--target", "web", "--out-dir", OUTPUT, "--out-name", "reader"],
      ...["--omit-default-module-path", "--remove-name-section"],
    ]);
  });
}
