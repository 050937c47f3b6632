// One Worker in a bare workerd process of its own, and what Linux says that the process has used.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { type Call, Connection } from "../lib/client.ts";
import { serveDatabase } from "./database.ts";

export type WorkerName = "daydeck" | "echo" | "broadcast" | "watched";

export const TODAY = new Date().toISOString().slice(0, 10);
/** The site is ten years old, so that no figure is flattered by its youth. */
export const FIRST_DAY = new Date(Date.now() - 3653 * 86_400_000).toISOString().slice(0, 10);

export const HOST_KEY = "a-host-key-for-benchmarks-and-nothing-else";

const database = await serveDatabase();
// Exiting in good order lets each workerd be killed.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export async function withWorker<T>(
  name: WorkerName,
  use: (worker: Worker) => Promise<T>,
  { inspected = false } = {},
): Promise<T> {
  const objects = mkdtempSync(join(tmpdir(), "daydeck-bench-"));
  const folders = ["--import-path=.", `--directory-path=objects=${objects}`];
  const config = ["scripts/bench/workerd.capnp", name, ...folders];
  const addresses = ["--socket-addr=http=127.0.0.1:0", `--external-addr=database=${database}`];
  if (inspected) addresses.push("--inspector-addr=127.0.0.1:0");
  const child = spawn("workerd", ["serve", ...config, ...addresses, "--control-fd=3"], {
    env: { ...process.env, FIRST_DAY, HOST_KEY },
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  try {
    const ports: Record<string, number> = {};
    for await (const line of createInterface(child.stdio[3] as Readable)) {
      const { socket, port } = JSON.parse(line);
      ports[socket === "http" ? "http" : "inspector"] = port;
      if (ports.http && (ports.inspector || !inspected)) {
        return await use(new Worker(child, ports.http, ports.inspector));
      }
    }
    throw new Error("workerd did not start.");
  } finally {
    process.off("exit", kill);
    kill();
    await exited;
    rmSync(objects, { recursive: true, force: true });
  }
}

export class Worker {
  readonly port: number;
  readonly inspectorPort: number | undefined;
  readonly #folder: string;
  readonly #connection = new Connection();

  constructor(child: ChildProcess, port: number, inspectorPort?: number) {
    this.inspectorPort = inspectorPort;
    this.port = port;
    this.#folder = `/proc/${child.pid}`;
  }

  /** Throws on any refusal, since timing an error would prove nothing. */
  async send(call: Call): Promise<string> {
    const { status, text } = await this.#connection.send(this.port, call);
    if (status >= 300) throw new Error(`${call.path} answered ${status}: ${text}`);
    return text;
  }

  async json<T = { token: string }>(call: Call): Promise<T> {
    return JSON.parse(await this.send(call));
  }

  /** The milliseconds of CPU so far on the thread that serves requests, in the kernel too. */
  async cpu(): Promise<number> {
    // The kernel brings the count up to date when the thread goes to sleep.
    while (/^State:\s+R/m.test(this.#read("status"))) await setImmediate();
    return Number.parseInt(this.#read("schedstat"), 10) / 1e6;
  }

  /** The megabytes that the whole process holds, besides the pages of workerd's own program. */
  memory(): number {
    return Number(this.#read("status").match(/^RssAnon:\s+(\d+)/m)?.[1]) / 1024;
  }

  #read(file: string): string {
    return readFileSync(`${this.#folder}/${file}`, "utf8");
  }
}
