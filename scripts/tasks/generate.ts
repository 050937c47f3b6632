// Writes the API's description from the Rust, and the page's types and limits from that.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { OPENAPI_FILE, pageFiles } from "../lib/api-types.ts";

// The tests' profile, so that the two share what is compiled.
const command = ["run", "--quiet", "--locked", "--profile", "test", "--example", "openapi"];
const document = execFileSync("cargo", command, {
  encoding: "utf8",
  stdio: ["ignore", "pipe", "inherit"],
});
writeFileSync(OPENAPI_FILE, document);
for (const [path, text] of Object.entries(await pageFiles(JSON.parse(document)))) {
  writeFileSync(path, text);
}
