// Cloudflare's API under wrangler's login, for the little that wrangler has no command for.
import { wranglerJson } from "./wrangler.ts";

type Login = { token: string } | { key: string; email: string };

let login: Login | undefined;

/** The reply's result, or undefined if Cloudflare refused or could not be reached. */
export async function callApi<T>(
  method: string,
  path: string,
  body?: object,
): Promise<T | undefined> {
  const api = process.env.CLOUDFLARE_API_BASE_URL ?? "https://api.cloudflare.com/client/v4";
  const headers = { "content-type": "application/json", ...credentials() };
  try {
    const reply = await fetch(`${api}${path}`, { method, headers, body: JSON.stringify(body) });
    return reply.ok ? ((await reply.json()) as { result: T }).result : undefined;
  } catch {
    return undefined;
  }
}

function credentials(): Record<string, string> {
  login ??= wranglerJson<Login>("auth", "token", "--json");
  return "token" in login
    ? { authorization: `Bearer ${login.token}` }
    : { "x-auth-key": login.key, "x-auth-email": login.email };
}
