import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "./fixtures.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export async function audit(page, state, runOnly = WCAG_22_AA) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  const { found, passed } = await page.evaluate(runAxe, runOnly);
  expect.soft(found, state).toEqual([]);
  expect(passed).toBeGreaterThan(0);
}

/** Runs in the page. Describing and sending back all that passed would cost more than the checks. */
async function runAxe(runOnly) {
  const { violations, passes } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
  return { found, passed: passes.length };
}
