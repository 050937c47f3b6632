import { send } from "./client.ts";

/** Time to send the largest request on a slow connection. */
const PATIENCE_MS = 45_000;

/** A request that may carry a key, and a body of JSON. A reply with nothing in it gives undefined. */
export function call<T>(method: string, path: string, key?: string, body?: object): Promise<T> {
  const headers = { "content-type": "application/json", ...bearer(key) };
  const init = { method, headers, body: JSON.stringify(body), patience: PATIENCE_MS };
  return send(path, init, async (reply) => (reply.status === 204 ? undefined : reply.json()));
}

export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}
