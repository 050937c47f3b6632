// The Worker's CPU for a synced copy, of a usual size and at the limit.
import { randomBytes } from "node:crypto";
import { MOST_COPY_BYTES } from "../../web/api/limits.ts";
import type { Call } from "../lib/client.ts";
import { coldCpu, warmCpu } from "./cpu.ts";
import { type Figure, ms } from "./figure.ts";
import { withWorker } from "./workerd.ts";

const MOST_MS = 3;

export async function measureSync(): Promise<Figure[]> {
  return [...(await cpuAt(MOST_COPY_BYTES)), ...(await cpuAt(20 * 1024))];
}

function cpuAt(bytes: number): Promise<Figure[]> {
  const [path, body] = [`/api/sync/${randomBytes(16).toString("hex")}`, randomBytes(bytes)];
  const key = { authorization: `Bearer ${"a".repeat(64)}` };
  const put = (condition: object): Call => ({
    method: "PUT",
    path,
    body,
    headers: { ...key, ...condition },
  });
  return withWorker("daydeck", async (worker) => {
    await worker.send(put({ "if-none-match": "*" }));
    const figures = [];
    const calls = { Write: put({ "if-match": "*" }), Read: { path, headers: key } };
    for (const [name, call] of Object.entries(calls)) {
      const [[warm], cold] = [await warmCpu(worker, call), await coldCpu(call)];
      figures.push({
        name: `${name} a copy of ${bytes / 1024} KB`,
        value: `${ms(warm)} warm, ${ms(cold)} cold`,
        target: { text: `under ${MOST_MS} ms warm, 10 ms cold`, met: warm < MOST_MS && cold < 10 },
      });
    }
    return figures;
  });
}
