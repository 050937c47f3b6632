import { checkStructure } from "../lint/structure.ts";
import { announce, run } from "../setup/commands.js";
import { checkBrowserSupport } from "../site/support/check.ts";

announce("Structure");
checkStructure();
announce("rustfmt");
run("cargo", ["fmt", "--all", "--check"]);
announce("clippy");
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
announce("Biome");
run("biome", ["ci", "--error-on-warnings"]);
announce("tsc");
run("tsc", ["--project", "."]);
run("tsc", ["--project", "web/service-worker"]);
announce("Browser support");
checkBrowserSupport();
