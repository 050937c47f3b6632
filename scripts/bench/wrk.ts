// Load from wrk, which leaves more of a small machine to the Worker than Node could.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Call } from "../lib/client.ts";
import { findOnPath } from "../setup/commands.js";
import type { Worker } from "./workerd.ts";

/** Sends `call` over 32 connections as fast as the Worker answers. */
export async function load(worker: Worker, call: Call, seconds: number) {
  if (!findOnPath("wrk")) {
    throw new Error('This figure needs wrk. On Debian or Ubuntu: "sudo apt install wrk".');
  }
  const url = `http://127.0.0.1:${worker.port}${call.path}`;
  const args = ["-t1", "-c32", `-d${seconds}s`, "-s", "scripts/bench/wrk.lua", url];
  const env = { ...process.env, BODY: call.body?.toString() };
  const { stdout } = await promisify(execFile)("wrk", args, { env });
  if (/Non-2xx|Socket errors| 0 requests/.test(stdout))
    throw new Error(`Some requests failed:\n${stdout}`);
  return {
    requests: Number(stdout.match(/(\d+) requests in/)?.[1]),
    perSecond: Number(stdout.match(/Requests\/sec:\s+([\d.]+)/)?.[1]),
  };
}
