// Finds or installs Node, Rust and wasm-bindgen, and puts them on PATH.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { announce, outputOf, putFirstOnPath, run } from "./commands.js";

const NODE = { oldest: "22.19", installed: "24" };
const RUST = { oldest: "1.91", installed: "1.96.0" };
const WASM_TARGET = "wasm32-unknown-unknown";
/** Must equal the wasm-bindgen crate's version in Cargo.toml. */
const WASM_BINDGEN = "0.2.129";

const CACHE = resolve(
  process.env.DAYDECK_CACHE ||
    join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "daydeck"),
);

export function installToolchain() {
  if (process.platform === "win32") throw new Error("On Windows, run Daydeck inside WSL.");
  useNode();
  useRust();
  useWasmBindgen();
}

export function installPackages() {
  const stamp = "node_modules/.daydeck-lock";
  const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
    announce("Installing npm packages");
    run("npm", ["ci", "--include=dev"]);
    writeFileSync(stamp, lock);
  }
  putFirstOnPath(resolve("node_modules/.bin"));
}

function useNode() {
  // Some Linux distributions build Node without its support for TypeScript.
  const runsTypeScript = outputOf("node", ["--print", "process.features.typescript || ''"]);
  if (runsTypeScript && isAtLeast("node", NODE.oldest)) return;
  if (useConda(`node-${NODE.installed}`, [`nodejs=${NODE.installed}`])) return;
  throw new Error(
    `Daydeck needs Node ${NODE.oldest} or later, built with its support for TypeScript.\n` +
      "Install it from https://nodejs.org, or install micromamba and Daydeck will fetch its own.",
  );
}

function useRust() {
  if (hasWasmRust()) return;
  const version = RUST.installed;
  const packages = [`rust=${version}`, `rust-std-${WASM_TARGET}=${version}`];
  if (useConda(`rust-${version}`, packages)) return;
  if (!outputOf("rustup", ["--version"])) {
    throw new Error(
      `Daydeck needs Rust ${RUST.oldest} or later with the ${WASM_TARGET} target.\n` +
        "Install rustup (https://rustup.rs) or micromamba, and run this again in a new terminal.",
    );
  }
  if (isAtLeast("rustc", RUST.oldest) && isRustupsOwnRust()) {
    announce(`Adding Rust's ${WASM_TARGET} target with rustup`);
    run("rustup", ["target", "add", WASM_TARGET]);
  } else {
    useRustupToolchain(version);
  }
}

/** Homebrew's or a distribution's Rust can come before rustup's on PATH, and takes no targets. */
function isRustupsOwnRust() {
  const sysroot = outputOf("rustc", ["--print", "sysroot"]);
  return outputOf("rustup", ["which", "rustc"]) === `${sysroot}/bin/rustc`;
}

/** @param {string} version */
function useRustupToolchain(version) {
  process.env.RUSTUP_TOOLCHAIN = version;
  // Otherwise, asking after a missing toolchain downloads it with nothing on the screen.
  process.env.RUSTUP_AUTO_INSTALL = "0";
  if (!outputOf("rustup", ["target", "list", "--installed"])?.includes(WASM_TARGET)) {
    announce(`Installing Rust ${version} with rustup`);
    const parts = ["--profile", "minimal", "--component", "clippy,rustfmt"];
    run("rustup", ["toolchain", "install", version, ...parts, "--target", WASM_TARGET]);
  }
  const rustc = outputOf("rustup", ["which", "rustc"]);
  if (rustc) putFirstOnPath(dirname(rustc));
}

function hasWasmRust() {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return isAtLeast("rustc", RUST.oldest) && libraries !== undefined && existsSync(libraries);
}

/**
 * @param {string} name
 * @param {string[]} packages
 * @returns {boolean} false if they are not cached and there is no micromamba to fetch them
 */
function useConda(name, packages) {
  const folder = join(CACHE, `conda-${name}`);
  const finished = join(folder, ".finished");
  if (!existsSync(finished)) {
    if (!outputOf("micromamba", ["--version"])) return false;
    announce(`Installing ${packages.join(" ")} from conda-forge into ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    const channel = ["--override-channels", "--channel", "conda-forge"];
    run("micromamba", ["create", "--yes", "--prefix", folder, ...channel, ...packages]);
    writeFileSync(finished, "");
  }
  putFirstOnPath(join(folder, "bin"));
  return true;
}

function useWasmBindgen() {
  const root = join(CACHE, `wasm-bindgen-${WASM_BINDGEN}`);
  putFirstOnPath(join(root, "bin"));
  if (outputOf("wasm-bindgen", ["--version"])?.endsWith(WASM_BINDGEN)) return;
  requireCompiler();
  announce(`Compiling wasm-bindgen ${WASM_BINDGEN} into ${root} (once, about a minute)`);
  // A debug build compiles in a fraction of the time, and the tool runs for a few seconds.
  const profile = ["--debug", "--config", "profile.dev.debug=false"];
  // The default feature is TLS, which only its test runner uses.
  const flags = ["--locked", ...profile, "--no-default-features", "--force", "--root", root];
  run("cargo", ["install", ...flags, "--bin", "wasm-bindgen", `wasm-bindgen-cli@${WASM_BINDGEN}`]);
}

function requireCompiler() {
  if (outputOf("cc", ["--version"])) return;
  throw new Error(
    "Rust needs a C compiler to link with. Install one:\n" +
      "  Debian, Ubuntu: sudo apt install build-essential\n" +
      "  Fedora:         sudo dnf install gcc\n" +
      "  macOS:          xcode-select --install",
  );
}

/**
 * @param {string} command
 * @param {string} oldest
 */
function isAtLeast(command, oldest) {
  const version = outputOf(command, ["--version"])?.match(/\d+\.\d+/)?.[0];
  return version !== undefined && version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}
