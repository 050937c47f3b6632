// The site under test, which can be killed outright and started again on the same database.
import { type ChildProcess, execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newSecret } from "../lib/secret.ts";

/** In days: how long ago each edition began. */
export const EDITION_AGES = { 1: 400, 2: 25, 3: 5 };
export const HOST = { key: newSecret() };
const BEGAN = Date.now();

export function daysAgo(days: number): string {
  return new Date(BEGAN - days * 86_400_000).toISOString().slice(0, 10);
}

export class Server {
  /** Replaced by each restart. */
  port: Promise<number>;
  restarts = 0;
  readonly #folder = mkdtempSync(join(tmpdir(), "daydeck-soak-"));
  readonly #variables = JSON.stringify({
    PUZZLE_SECRET: newSecret(),
    HOST_KEY: HOST.key,
    FIRST_DAY: daysAgo(EDITION_AGES[1]),
    EDITION_2: daysAgo(EDITION_AGES[2]),
    EDITION_3: daysAgo(EDITION_AGES[3]),
  });
  #process: ChildProcess | undefined;

  constructor() {
    const migrate = ["d1", "migrations", "apply", "DB", "--local", "--persist-to", this.#folder];
    execFileSync("wrangler", migrate);
    this.port = this.#start();
  }

  async restart(): Promise<void> {
    this.restarts++;
    this.port = this.#kill().then(() => this.#start());
    await this.port;
  }

  async stop(): Promise<void> {
    await this.#kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #start(): Promise<number> {
    // Detached, it leads a process group, so that one signal reaches workerd too.
    const options = { detached: true, env: { ...process.env, WRANGLER_LOG: "error" } };
    const child = fork("scripts/soak/serve.ts", [this.#folder, this.#variables], options);
    this.#process = child;
    return new Promise((resolve, reject) => {
      child.once("message", resolve);
      child.once("exit", () => reject(new Error("The server did not start.")));
    });
  }

  async #kill(): Promise<void> {
    const child = this.#process;
    if (!child?.pid || child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
  }
}
