import { globSync, readFileSync } from "node:fs";
import { faultsIn } from "./features.ts";
import { usesInScripts } from "./scripts.ts";
import { usesInStyles } from "./styles.ts";

/** Throws if anything in web/ is too new for a supported browser. */
export function checkBrowserSupport(): void {
  const uses = [
    ...globSync("web/**/*.css").flatMap((path) => usesInStyles(path, readFileSync(path, "utf8"))),
    ...["tsconfig.json", ...globSync("web/*/tsconfig.json")].flatMap((path) =>
      usesInScripts(path, "web"),
    ),
  ];
  const faults = faultsIn(uses);
  if (faults.length === 0) return;
  throw new Error(
    `${faults.join("\n")}\nDo without, or give the page a fallback and say so in scripts/site/support/excused.ts.`,
  );
}
