import { SITE_NAME } from "../lib/site.ts";
import type { Problem } from "./types.ts";

const PATIENCE_MS = 15_000;

/** A request that did not succeed. Its message is fit to show. */
export class Failure extends Error {
  /** The problem's code if the API refused; undefined if trying again may help. */
  readonly code: string | undefined;
  /** Whether what was asked is at fault, so that asking again can never help. */
  readonly isRefusal: boolean;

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
  read: (reply: Response) => Promise<T> = (reply) => reply.json(),
): Promise<T> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  return exchange(path, { ...init, signal: stop.signal }, read).finally(() => clearTimeout(timer));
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
    throw new Failure(
      navigator.onLine
        ? `${SITE_NAME} could not be reached.`
        : "You are offline, and need a connection for this.",
    );
  }
  let problem: Partial<Problem> = {};
  try {
    if (reply.ok) return await read(reply);
    const text = await reply.text();
    // Cloudflare's own page, once the free plan's requests for the day are spent.
    problem = reply.status === 429 && /\b1027\b/.test(text) ? spent() : JSON.parse(text);
  } catch {
    // Not the API speaking: a proxy's error page, or a reply that was cut off.
  }
  const detail = problem.detail ?? `${SITE_NAME} is busy right now.`;
  const code = reply.status < 500 ? problem.code : undefined;
  throw new Failure(detail, code, code === "bad_request" || (!!code && reply.status === 422));
}

function spent(): Partial<Problem> {
  const time = new Date(new Date().setUTCHours(24, 0)).toLocaleTimeString([], {
    timeStyle: "short",
  });
  return { detail: `This site has used up today’s allowance. It returns at ${time}.` };
}

export function post<T>(path: string, body: object): Promise<T> {
  const headers = { "content-type": "application/json" };
  return send(path, { method: "POST", headers, body: JSON.stringify(body) });
}

export function messageOf(error: unknown): string {
  return (error as Error).message;
}
