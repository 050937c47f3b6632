// The site's side of a sync.
import * as t from "#text/sync.ts";
import { type Failure, send } from "../api/client.ts";
import { bearer } from "../api/keyed.ts";
import { MOST_COPY_BYTES } from "../api/limits.ts";
import { giveWay } from "../store/slices.ts";
import { digestOf, type Secrets, unseal } from "./cipher.ts";
import { type Copy, extentOf, fromText, toText } from "./copy.ts";

/** Time to move the largest copy on a slow connection. */
const PATIENCE_MS = 60_000;
/** The most that a browser goes on sending once its page has closed. */
export const KEEPALIVE_BYTES = 60_000;

/** What a link remembers of a copy. */
export interface Marks {
  etag: string;
  digest: string;
  extent: number;
  bytes: number;
}

export function isGone(failure: unknown): boolean {
  return (failure as Failure).code === "unknown_copy";
}

/** Undefined if the copy is still the one with the ETag `held`. */
export async function download(
  secrets: Secrets,
  held?: string,
): Promise<{ copy: Copy; marks: Marks } | undefined> {
  const headers = { ...bearer(secrets.bearer), ...(held && { "if-none-match": held }) };
  const found = await send(
    `sync/${secrets.id}`,
    { headers, patience: PATIENCE_MS },
    async (reply) =>
      reply.status === 304 ? undefined : { etag: etagOf(reply), body: await reply.arrayBuffer() },
  );
  if (!found) return undefined;
  const { etag, body } = found;
  const copy = fromText(await unseal(secrets, body));
  await giveWay();
  const text = toText(copy);
  await giveWay();
  const digest = await digestOf(text);
  return { copy, marks: { etag, digest, extent: extentOf(copy), bytes: body.byteLength } };
}

/** Replaces the copy with the ETag `held`, or makes one. Gives its new ETag. */
export async function upload(secrets: Secrets, body: ArrayBuffer, held?: string): Promise<string> {
  if (body.byteLength > MOST_COPY_BYTES) throw new Error(t.copyIsTooLarge(MOST_COPY_BYTES / 1024));
  const headers = {
    ...bearer(secrets.bearer),
    ...(held ? { "if-match": held } : { "if-none-match": "*" }),
  };
  const keepalive = body.byteLength <= KEEPALIVE_BYTES;
  const request = { method: "PUT", headers, body, keepalive, patience: PATIENCE_MS };
  return send(`sync/${secrets.id}`, request, async (reply) => etagOf(reply));
}

/** A copy that is already gone is no failure. */
export async function erase({ id, bearer: key }: Secrets): Promise<void> {
  await send(`sync/${id}`, { method: "DELETE", headers: bearer(key) }, async () => {}).catch(
    (failure) => isGone(failure) || Promise.reject(failure),
  );
}

function etagOf(reply: Response): string {
  return reply.headers.get("etag") ?? "";
}
