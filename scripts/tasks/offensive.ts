// Remakes the list of names that a live round refuses.
import { copyFileSync, writeFileSync } from "node:fs";
import { OFFENSIVE_FILE, offensiveWords } from "../lib/offensive.ts";

writeFileSync(OFFENSIVE_FILE, offensiveWords());
copyFileSync("node_modules/cuss/license", "content/notices/cuss.txt");
