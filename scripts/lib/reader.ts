import { announce, outputOf, run } from "../setup/commands.js";
import { whenChanged } from "./stamp.ts";

const INPUTS = ["{.,crates/*}/Cargo.*", "crates/*/src/**/*.rs", ".cargo/*"];
const TARGET = "wasm32-unknown-unknown";
/** The page imports from here as `#built/…`, by way of package.json. */
const OUTPUT = "build/reader";

/** Compiles the card reader for the page, unless nothing that goes into it has changed. */
export function buildReader(): void {
  whenChanged(INPUTS, `${OUTPUT}/.inputs`, () => {
    announce("Building the page's card reader");
    run("cargo", ["build", "--locked", "--release", "--target", TARGET, "-p", "card-reader-wasm"]);
    const metadata = outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
    const folder = JSON.parse(metadata ?? "{}").target_directory;
    run("wasm-bindgen", [
      `${folder}/${TARGET}/release/card_reader_wasm.wasm`,
      ...["--target", "web", "--out-dir", OUTPUT, "--out-name", "reader"],
      ...["--omit-default-module-path", "--remove-name-section"],
    ]);
  });
}
