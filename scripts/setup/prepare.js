// npm runs this at every install in a checkout, and as it packs a clone that a site depends on. Only
// then is the project being installed into another, and only then is there anything to do.
import { realpathSync } from "node:fs";
import { run } from "./commands.js";

const project = process.env.npm_config_local_prefix ?? ".";
if (realpathSync(project) !== realpathSync("."))
  run(process.execPath, ["scripts/run.js", "package", "--no-tarball"]);
