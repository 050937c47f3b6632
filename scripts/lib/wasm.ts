import { outputOf, run } from "../setup/commands.js";

const TARGET = "wasm32-unknown-unknown";

/** Compiles a crate to Wasm, and has wasm-bindgen write it out with its JavaScript. */
export function compileWasm(crate: string, bindgenFlags: string[]): void {
  run("cargo", ["build", "--locked", "--release", "--target", TARGET, "--lib", "-p", crate]);
  const metadata = outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
  const folder = JSON.parse(metadata ?? "{}").target_directory;
  const compiled = `${folder}/${TARGET}/release/${crate.replaceAll("-", "_")}.wasm`;
  run("wasm-bindgen", [compiled, ...bindgenFlags]);
}
