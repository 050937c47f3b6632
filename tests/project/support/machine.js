// A pretend machine: an empty folder, tool cache and PATH, with shell scripts for commands.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export class Machine {
  #folder = fs.mkdtempSync(join(tmpdir(), "daydeck-setup-"));

  /** `commands` gives each one's script, in which $ROOT is the machine's folder. */
  constructor(t, commands = {}) {
    t.after(() => fs.rmSync(this.#folder, { recursive: true }));
    for (const [name, script] of Object.entries(commands)) {
      if (script === undefined) continue;
      this.write(`bin/${name}`, `#!/bin/sh\necho "${name} $*" >> "$ROOT/calls"\n${script}\n`);
      fs.chmodSync(this.path(`bin/${name}`), 0o755);
    }
  }

  path(path) {
    return join(this.#folder, path);
  }

  read(path) {
    return fs.readFileSync(this.path(path), "utf8");
  }

  write(path, text) {
    fs.mkdirSync(dirname(this.path(path)), { recursive: true });
    fs.writeFileSync(this.path(path), text);
  }

  /** Calls a module's function here, and returns its error, output and PATH, and the commands it ran. */
  call(module, name, platform = "linux") {
    const program = `
      import { writeFileSync } from "node:fs";
      import { ${name} } from "${pathToFileURL(resolve(module))}";
      Object.defineProperty(process, "platform", { value: "${platform}" });
      let error;
      try { ${name}(); } catch ({ message }) { error = message; }
      writeFileSync("outcome", JSON.stringify({ error, path: process.env.PATH.split(":") }));`;
    const env = { ROOT: this.#folder, PATH: this.path("bin"), DAYDECK_CACHE: this.path("cache") };
    this.write("calls", "");
    const args = ["--input-type=module", "--eval", program];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: this.#folder,
      env,
    });
    if (status !== 0) throw new Error(String(stderr));
    return {
      ...JSON.parse(this.read("outcome")),
      output: String(stdout),
      calls: this.read("calls").split("\n"),
    };
  }
}
