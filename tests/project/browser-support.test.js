// The checks that keep the page within the oldest browsers: that they fail, and on what.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundle } from "../../scripts/site/bundle.ts";
import { faultsIn } from "../../scripts/site/support/features.ts";
import { usesInScripts } from "../../scripts/site/support/scripts.ts";
import { usesInStyles } from "../../scripts/site/support/styles.ts";
import { Machine } from "./support/machine.js";

/** Each line of code, and the fault that it has, if any. */
const SCRIPT = {
  "AbortSignal.timeout(1);": /AbortSignal\.timeout_static is too new for chrome 111/,
  "Map.groupBy([1], String);": /Map\.groupBy .* safari 16\.4.* chrome 111.* firefox 113.* samsung/,
  'document.createElement("button").ariaDisabled = "true";':
    /ariaDisabled is too new for firefox 113/,
  "const { withResolvers } = Promise;": /Promise\.withResolvers/,
  "([1] as readonly number[]).values().map(String);": /Iterator\.map/,
  "[1].toSorted();": /Array\.toSorted is too new for firefox 113/,
  "requestIdleCallback(() => {});": /requestIdleCallback is too new for safari 16\.4/,
  "new Intl.Segmenter();": /Intl\.Segmenter is too new for firefox 113/,
  "document.body.onscrollend = null;": /scrollend_event/,
  "[1].findLast(Boolean); structuredClone(new CompressionStream('gzip'));": undefined,
  "({ groupBy() {}, ariaDisabled: 1 }).groupBy();": undefined,
  "let onlyAType: Intl.Segmenter;": undefined,
};

const STYLES = {
  "a { color: light-dark(#000, #fff) }": /light-dark is too new for safari 16\.4.* samsung/,
  ":root { --ink: light-dark(#000, #fff) }": /light-dark/,
  "a:has(b) { color: red }": /has is too new for firefox 113/,
  "a { color: oklch(from red l c h) }": /relative_syntax/,
  "a { height: 1lh }": /length\.lh/,
  "a { grid-template-rows: subgrid }": /subgrid is too new for chrome 111/,
  "a { field-sizing: content }": /field-sizing/,
  "@starting-style { a { opacity: 0 } }": /starting-style/,
  "@supports (color: light-dark(red, red)) { a { color: light-dark(#000, #fff) } }": undefined,
  "a { user-select: none; height: 1dvh; & b { color: oklch(50% 0.1 var(--hue)) } }": undefined,
};

function assertFaults(faults, expected, code) {
  if (expected) assert.match(faults.join("\n"), expected, code);
  else assert.deepEqual(faults, [], code);
}

test("lint finds a script's newer APIs, by type and with their lines", (t) => {
  const folder = new Machine(t);
  folder.write("page.ts", Object.keys(SCRIPT).join("\n"));
  folder.write("tsconfig.json", '{ "compilerOptions": { "lib": ["esnext", "dom"], "types": [] } }');
  const faults = faultsIn(usesInScripts(folder.path("tsconfig.json"), folder.path(".")));
  Object.entries(SCRIPT).forEach(([code, expected], place) => {
    assertFaults(
      faults.filter((fault) => fault.includes(`page.ts:${place + 1}:`)),
      expected,
      code,
    );
  });
});

test("lint finds newer CSS that has no fallback", () => {
  for (const [code, expected] of Object.entries(STYLES)) {
    assertFaults(faultsIn(usesInStyles("page.css", code)), expected, code);
  }
});

test("the build rewrites newer syntax, or fails", async (t) => {
  const folder = new Machine(t);
  const build = (code) => {
    folder.write("page.ts", code);
    return bundle(folder.path("page.ts"), { logLevel: "silent" });
  };
  assert.doesNotMatch((await build("{ using it = open(); close(); }")).js, /using /);
  await assert.rejects(build("alert(/[a--b]/v)"), /flag "v" is not available/);
});
