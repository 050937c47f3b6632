import * as t from "#text/api.ts";
import { LOCALE } from "#text/language.ts";
import { SITE_NAME } from "./site.ts";
import type { Problem } from "./types.ts";

const PATIENCE_MS = 15_000;

/** A request that did not succeed. Its message is fit to show. */
export class Failure extends Error {
  /** The problem's code if the API refused; undefined if trying again may help. */
  readonly code: string | undefined;
  /** Whether what was asked is at fault, so that asking again can never help. */
  readonly isRefusal: boolean;

  /** Finer than the code, and there even if trying again may help. */
  reason: string | undefined;

  constructor(message: string, code?: string, isRefusal = false) {
    super(message);
    this.code = code;
    this.isRefusal = isRefusal;
  }
}

export interface Sending extends RequestInit {
  /** How long to wait for the whole reply, in milliseconds. */
  patience?: number;
}

/** Sends a request to the API and reads its reply, or throws a Failure. */
export function send<T>(
  path: string,
  { patience = PATIENCE_MS, ...init }: Sending = {},
  read: (reply: Response) => Promise<T> = readJson,
): Promise<T> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  return exchange(path, { ...init, signal: stop.signal }, read).finally(() => clearTimeout(timer));
}

/** The page knows a theme that is not in English by its `source`. */
async function readJson<T>(reply: Response): Promise<T> {
  const json = await reply.json();
  if (json?.source) json.theme = json.source;
  return json;
}

async function exchange<T>(
  path: string,
  init: RequestInit,
  read: (reply: Response) => Promise<T>,
): Promise<T> {
  let reply: Response;
  try {
    reply = await fetch(`/api/${path}`, init);
  } catch {
    throw new Failure(navigator.onLine ? t.couldNotBeReached(SITE_NAME) : t.youAreOfflineAndNeed);
  }
  let problem: Partial<Problem> = {};
  try {
    if (reply.ok || reply.status === 304) return await read(reply);
    const text = await reply.text();
    // Cloudflare's own page, once the free plan's requests for the day are spent.
    problem = reply.status === 429 && /\b1027\b/.test(text) ? spent() : JSON.parse(text);
  } catch {
    // Not the API speaking: a proxy's error page, or a reply that was cut off.
  }
  // Each try takes a large deck a step towards a game that is new to it.
  if (problem.reason === "indexing") return exchange(path, init, read);
  const detail = (await inOwnLanguage(problem)) ?? t.isBusyRightNow(SITE_NAME);
  const code = reply.status < 500 ? problem.code : undefined;
  const isRefusal = code === "bad_request" || (!!code && reply.status === 422);
  throw Object.assign(new Failure(detail, code, isRefusal), { reason: problem.reason });
}

/** A problem comes with its English, which spares that language's pages the catalog of reasons. */
export async function inOwnLanguage({
  reason,
  values,
  detail,
}: Partial<Problem>): Promise<string | undefined> {
  if (LOCALE === "en" || !reason || !values) return detail;
  const loaded = await import("../i18n/say.ts").catch(() => undefined);
  return loaded?.say({ reason, values }, detail) ?? detail;
}

function spent(): Partial<Problem> {
  const time = new Date(new Date().setUTCHours(24, 0)).toLocaleTimeString(LOCALE, {
    timeStyle: "short",
  });
  return { reason: "requests_quota_spent", detail: t.thisSiteHasUsed(time) };
}

export function post<T>(path: string, body: object, more?: Record<string, string>): Promise<T> {
  const headers = { "content-type": "application/json", ...more };
  return send(path, { method: "POST", headers, body: JSON.stringify(body) });
}

export function messageOf(error: unknown): string {
  return (error as Error).message;
}
