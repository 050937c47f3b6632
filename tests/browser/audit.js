import axe from "axe-core";
import { expect } from "./fixtures.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export async function audit(page, state, runOnly = WCAG_22_AA) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(
    (only) => window.axe.run({ runOnly: only }),
    runOnly,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
  expect.soft(found, state).toEqual([]);
  expect(passes.length).toBeGreaterThan(0);
}
