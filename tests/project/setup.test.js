// What the setup chooses to use or install, on machines that have different things.
import assert from "node:assert/strict";
import { cpSync, readFileSync, statSync } from "node:fs";
import { describe, test } from "node:test";
import { Machine } from "./support/machine.js";

const WASM_BINDGEN = readFileSync("Cargo.toml", "utf8").match(/^wasm-bindgen = "=(.+)"/m)[1];

const node = (version, typescript = "strip") =>
  `case $1 in --version) echo v${version};; *) echo ${typescript};; esac`;
const rustc = (version, { wasm = false, sysroot = "/rustup/stable" } = {}) => `case $2 in
  target-libdir) echo ${wasm ? "$ROOT" : "$ROOT/missing"};;
  sysroot) echo ${sysroot};;
  *) echo rustc ${version};;
esac`;
const RUSTUP = `case "$1 $2" in
  "which rustc") echo /rustup/\${RUSTUP_TOOLCHAIN:-stable}/bin/rustc;;
  "toolchain install") echo > "$ROOT/installed";;
  "target list") test -e "$ROOT/installed" && echo wasm32-unknown-unknown;;
  *) echo rustup 1.28.2;;
esac`;
const MICROMAMBA = 'case $1 in create) /bin/mkdir -p "$4";; *) echo 2.3.0;; esac';

/** A machine that needs nothing. Its wasm-bindgen matches the crate that the Worker uses. */
const EQUIPPED = {
  node: node("22.19.0"),
  rustc: rustc("1.100.0", { wasm: true }),
  cargo: "",
  cc: "echo cc 13",
  "wasm-bindgen": `echo wasm-bindgen ${WASM_BINDGEN}`,
};

function setUp(machine, platform) {
  const outcome = machine.call("scripts/setup/toolchain.js", "installToolchain", platform);
  const installs = outcome.calls.filter((call) => / (create|add|install) /.test(call));
  return { ...outcome, installs: installs.join("\n") };
}

describe("the toolchain", () => {
  const machineWith = (t, changes) => new Machine(t, { ...EQUIPPED, ...changes });

  test("is the machine's own when that will do", (t) => {
    const { error, installs } = setUp(machineWith(t, { micromamba: MICROMAMBA, rustup: RUSTUP }));
    assert.deepEqual([error, installs], [undefined, ""]);
  });

  test("comes from conda-forge, once, when there is micromamba", (t) => {
    const old = { node: node("22.9.0"), rustc: rustc("1.85.0") };
    const machine = machineWith(t, { ...old, micromamba: MICROMAMBA, rustup: RUSTUP });
    const [first, second] = [setUp(machine), setUp(machine)];
    assert.match(
      first.installs,
      /^micromamba .* conda-forge nodejs=24\nmicromamba .* rust-std-.*$/,
    );
    assert.deepEqual([second.error, second.installs], [undefined, ""]);
    assert.ok(second.path.includes(machine.path("cache/conda-node-24/bin")));
    assert.ok(second.path.some((folder) => folder.includes("cache/conda-rust-")));
  });

  test("is fetched again after an install that failed halfway", (t) => {
    const micromamba = `${MICROMAMBA}; test $1 != create`;
    const machine = machineWith(t, { node: node("20.0.0"), micromamba });
    assert.match(setUp(machine).error, /"micromamba create .*" failed/);
    assert.match(setUp(machine).installs, /nodejs=24/);
  });

  test("only gains the target when rustup's Rust is new enough", (t) => {
    const { error, installs } = setUp(machineWith(t, { rustc: rustc("1.91.0"), rustup: RUSTUP }));
    assert.deepEqual([error, installs], [undefined, "rustup target add wasm32-unknown-unknown"]);
  });

  const unusable = {
    "too old": rustc("1.90.0"),
    missing: undefined,
    "not rustup's": rustc("1.99.0", { sysroot: "/opt/homebrew" }),
  };
  for (const [fault, script] of Object.entries(unusable)) {
    test(`comes from rustup, once, when the Rust on PATH is ${fault}`, (t) => {
      const machine = machineWith(t, { rustc: script, rustup: RUSTUP });
      const [first, second] = [setUp(machine), setUp(machine)];
      assert.match(first.installs, /^rustup toolchain install .* --target wasm32-unknown-unknown$/);
      assert.deepEqual([second.error, second.installs], [undefined, ""]);
      assert.ok(second.path.some((folder) => /^\/rustup\/[\d.]+\/bin$/.test(folder)));
    });
  }

  test("gains a build tool of the right version in the cache", (t) => {
    const machine = machineWith(t, { "wasm-bindgen": "echo wasm-bindgen 0.2.1" });
    const { installs, path } = setUp(machine);
    const root = machine.path(`cache/wasm-bindgen-${WASM_BINDGEN}`);
    assert.ok(installs.endsWith(`${root} --bin wasm-bindgen wasm-bindgen-cli@${WASM_BINDGEN}`));
    assert.equal(path[0], `${root}/bin`);
  });

  const advice = [
    ["an old Node", { node: node("20.19.0") }, /Node 22\.19 or later.*nodejs\.org/s],
    ["a Node without TypeScript", { node: node("22.22.0", "") }, /TypeScript.*nodejs\.org/s],
    ["no Rust", { rustc: undefined }, /Rust 1\.91 or later.*rustup\.rs/s],
    ["no compiler", { "wasm-bindgen": undefined, cc: undefined }, /build-essential.*xcode-select/s],
    ["Windows", {}, /WSL/, "win32"],
  ];
  for (const [what, changes, message, platform] of advice) {
    test(`says what to install, given ${what}`, (t) => {
      const { error, installs } = setUp(machineWith(t, changes), platform);
      assert.match(error, message);
      assert.equal(installs, "");
    });
  }
});

describe("Firefox and WebKit", () => {
  const ensure = (machine) => machine.call("scripts/setup/engines.js", "ensureEngines");

  test("are installed where they are missing", (t) => {
    // The first runs apt-get for root, and the second for anyone else.
    const machine = new Machine(t, { env: "", sudo: "", "apt-get": "", firefox: "", xauth: "" });
    const { error, calls } = ensure(machine);
    assert.equal(error, undefined);
    assert.match(calls.at(-2), /apt-get install --yes webkit2gtk-driver xvfb$/);
  });

  test("are named where they can't be installed", (t) => {
    assert.match(ensure(new Machine(t)).error, /webkit2gtk-driver xvfb xauth firefox-esr/);
  });
});

describe("the local secret", () => {
  function ensureLocalSecret(machine) {
    assert.equal(machine.call("scripts/lib/secret.ts", "ensureLocalSecret").error, undefined);
    return machine.read(".dev.vars");
  }

  test("is random, private and made once", (t) => {
    const machine = new Machine(t);
    const text = ensureLocalSecret(machine);
    assert.match(text, /^PUZZLE_SECRET=[0-9a-f]{64}\n$/);
    assert.equal(statSync(machine.path(".dev.vars")).mode & 0o777, 0o600);
    assert.equal(ensureLocalSecret(machine), text);
    assert.notEqual(ensureLocalSecret(new Machine(t)), text);
  });

  test("starts every edition with it, but only tells an older site how to move on", (t) => {
    const [fresh, older] = [new Machine(t), new Machine(t)];
    for (const machine of [fresh, older]) {
      machine.write("content/themes/a.tsv", "#since\te3\n");
      cpSync("build/themes", machine.path("build/themes"), { recursive: true });
    }
    assert.match(
      ensureLocalSecret(fresh),
      /^PUZZLE_SECRET=\w+\nEDITION_2=0001-01-01\nEDITION_3=0001-01-01\n$/,
    );
    assert.equal(fresh.call("scripts/lib/secret.ts", "ensureLocalSecret").output, "");

    older.write(".dev.vars", "PUZZLE_SECRET=old\n");
    assert.equal(ensureLocalSecret(older), "PUZZLE_SECRET=old\n");
    const { output } = older.call("scripts/lib/secret.ts", "ensureLocalSecret");
    assert.match(
      output,
      /^.*add EDITION_2=0001-01-01 and EDITION_3=0001-01-01 to \.dev\.vars.*\n$/,
    );
  });

  test("joins other variables on a line of its own", (t) => {
    const machine = new Machine(t);
    machine.write(".dev.vars", "# PUZZLE_SECRET=old\nFIRST_DAY=2025-01-01");
    assert.match(ensureLocalSecret(machine), /^# .*\nFIRST_DAY=2025-01-01\nPUZZLE_SECRET=\w+\n$/);
  });
});
