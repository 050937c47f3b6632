// Which of the supported browsers lack a feature, by MDN's data.
import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST } from "../browsers.ts";
import { EXCUSED } from "./excused.ts";

const DATA: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A place that uses a feature, such as `api.Element.ariaDisabled`. */
export interface Use {
  place: string;
  feature: string;
  /** The vendor prefixes with which the same rule also has it. */
  prefixes?: string[];
}

/** A line for each use that a supported browser would not follow. */
export function faultsIn(uses: Use[]): string[] {
  const faults = uses.flatMap((use) => {
    const browsers = EXCUSED[use.feature] ? [] : lacking(use);
    return browsers.length > 0
      ? `${use.place}: ${use.feature} is too new for ${browsers.join(", ")}`
      : [];
  });
  return [...new Set(faults)];
}

export function lookUp(feature: string): Identifier | undefined {
  const step = (node: Identifier | undefined, key: string) =>
    node && Object.hasOwn(node, key) ? (node[key] as Identifier) : undefined;
  return feature.split(".").reduce(step, DATA as unknown as Identifier);
}

export function lacking({ feature, prefixes = [] }: Omit<Use, "place">): string[] {
  const support = lookUp(feature)?.__compat?.support;
  if (!support) return [];
  const isWhole = (one: SimpleSupportStatement) =>
    !(one.flags || one.partial_implementation || one.alternative_name) &&
    (!one.prefix || prefixes.includes(one.prefix));
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => {
      const statements = [support[browser as keyof typeof OLDEST] ?? []].flat();
      return !statements.some((one) => isWhole(one) && covers(one, oldest));
    })
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}

function covers(
  { version_added, version_removed }: SimpleSupportStatement,
  version: string,
): boolean {
  const isReached = (since: string | false | undefined) =>
    !!since && since.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return isReached(version_added) && !isReached(version_removed);
}
