import { outputOf, run } from "../setup/commands.js";

const TARGET = "wasm32-unknown-unknown";

/** Compiles a crate to Wasm, and has wasm-bindgen write it out with its JavaScript. */
export function compileWasm(crate: string, bindgenFlags: string[], beside = crate): void {
  // Named beside a crate that is built already, it shares that one's compiled dependencies.
  const crates = ["-p", crate, "-p", beside];
  run("cargo", ["build", "--locked", "--release", "--target", TARGET, "--lib", ...crates]);
  const metadata = outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
  const folder = JSON.parse(metadata ?? "{}").target_directory;
  const compiled = `${folder}/${TARGET}/release/${crate.replaceAll("-", "_")}.wasm`;
  run("wasm-bindgen", [compiled, ...bindgenFlags]);
}
