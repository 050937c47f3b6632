// A throwaway checkout to deploy from, with its own home, so no real login or backup is in reach.
import { execFile } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { shippedEditions } from "../../../scripts/lib/editions.ts";

const COPIED = [
  "package.json",
  "wrangler.toml",
  "migrations",
  "scripts",
  "build/reader",
  "build/themes",
  "content/themes",
  "web",
];
/** Nothing runs this Worker, and these pages show only what they were built for. package.test.js has the real ones. */
const QUICK_BUILD = {
  "build/index.js": "export default { fetch() {} }; export class Club {} export class Room {}",
  "scripts/lib/stamp.ts": "export function whenChanged() {}",
  "scripts/lib/catalogs.ts": "export function checkCatalogs() {}",
  "scripts/lib/site.ts": `
    import { writeFileSync } from "node:fs";
    export async function buildSite() {
      writeFileSync("public/index.html", process.env.SITE_URL ?? "");
    }`,
  "clock.js": `
    import { readFileSync } from "node:fs";
    Date.now = () => Date.parse(readFileSync("now", "utf8"));`,
  "terminal.js": "process.stdin.isTTY = process.stdout.isTTY = true;",
};

export class Checkout {
  #folder = fs.mkdtempSync(join(tmpdir(), "daydeck-deploy-"));

  constructor(cloudflare) {
    this.cloudflare = cloudflare;
    for (const path of COPIED) fs.cpSync(path, this.path(path), { recursive: true });
    for (const [path, text] of Object.entries(QUICK_BUILD)) this.write(path, text);
    fs.mkdirSync(this.path("public"));
    fs.symlinkSync(resolve("node_modules"), this.path("node_modules"));
  }

  path(path) {
    return join(this.#folder, path);
  }

  has(path) {
    return fs.existsSync(this.path(path));
  }

  read(path) {
    return fs.readFileSync(this.path(path), "utf8");
  }

  write(path, text) {
    fs.mkdirSync(dirname(this.path(path)), { recursive: true });
    fs.writeFileSync(this.path(path), text);
  }

  edit(path, pattern, replacement) {
    this.write(path, this.read(path).replace(pattern, replacement));
  }

  /** Makes up the edition after the newest. Returns the variables of all editions but the first. */
  addEdition() {
    const names = shippedEditions();
    const number = names.length + 2;
    this.edit("content/themes/animals.tsv", /$/, `zorilla\tA made-up card\t1\te${number}\n`);
    return [...names, `EDITION_${number}`];
  }

  /** Sets the clock of the deploy and of Cloudflare. */
  setTime(time) {
    this.cloudflare.now = time;
    this.write("now", time);
  }

  remove() {
    fs.rmSync(this.#folder, { recursive: true });
  }

  /** Runs the deploy task with no terminal. With `atTerminal` the task believes in one, though wrangler doesn't. */
  deploy({ args = [], env = {}, atTerminal = false } = {}) {
    const options = { cwd: this.#folder, env: { ...this.#environment(), ...env } };
    const imports = ["--import=./clock.js", ...(atTerminal ? ["--import=./terminal.js"] : [])];
    const command = [...imports, "scripts/tasks/deploy.ts", ...args];
    this.setTime(this.cloudflare.now);
    return new Promise((done) => {
      execFile("node", command, options, (error, stdout, stderr) =>
        done({ ok: !error, output: stdout + stderr }),
      );
    });
  }

  /** Runs the start task until `use` has finished with the site's URL. Returns what it printed. */
  async start(args, use) {
    // With its banner, wrangler looks for a newer version of itself.
    const env = { ...this.#environment(), WRANGLER_HIDE_BANNER: "true" };
    const options = { cwd: this.#folder, env };
    const ports = ["--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0"];
    const task = execFile("node", ["scripts/tasks/start.ts", ...ports, ...args], options);
    const ended = once(task, "exit");
    let output = "";
    const ready = new Promise((found) => {
      task.stdout.on("data", (text) => {
        output += text;
        const [, url] = output.match(/Ready on (http:[\d/.:]+)\s/) ?? [];
        if (url) found(url);
      });
    });
    try {
      await use(await Promise.race([ready, ended.then(() => Promise.reject(new Error(output)))]));
    } finally {
      task.kill();
      await ended;
    }
    return output;
  }

  #environment() {
    return {
      PATH: [resolve("node_modules/.bin"), dirname(process.execPath)].join(delimiter),
      HOME: this.path("home"),
      HTTP_PROXY: this.cloudflare.url,
      HTTPS_PROXY: this.cloudflare.url,
      CLOUDFLARE_API_BASE_URL: this.cloudflare.url,
      CLOUDFLARE_API_TOKEN: "test-token",
      WRANGLER_CACHE_DIR: this.path("home/cache"),
      WRANGLER_SEND_METRICS: "false",
      // Most of each of wrangler's many starts is spent compiling it.
      NODE_COMPILE_CACHE: resolve("node_modules/.cache/deploy-test"),
    };
  }
}
