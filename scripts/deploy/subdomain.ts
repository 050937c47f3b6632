// Cloudflare refuses uploads and cron triggers in an account with no workers.dev subdomain, even for
// a Worker that won't use it. Wrangler offers to register one only for a Worker that will.
import { randomBytes } from "node:crypto";
import { callApi } from "./api.ts";
import { WranglerError } from "./wrangler.ts";

const NO_SUBDOMAIN = 10063;

/** The id of the account, if `error` says that it needs a subdomain. */
export function accountNeedingSubdomain(error: unknown): string | undefined {
  if (!(error instanceof WranglerError)) return undefined;
  // A trigger's failure has its code only in the text.
  const isThat = error.code === NO_SUBDOMAIN || error.reason.includes(`[code: ${NO_SUBDOMAIN}]`);
  return isThat ? error.reason.match(/\/accounts\/(\w+)/)?.[1] : undefined;
}

/** Registers one with a random name, as Cloudflare's dashboard does on a first visit. */
export async function registerSubdomain(account: string): Promise<void> {
  const subdomain = `daydeck-${randomBytes(4).toString("hex")}`;
  if (!(await callApi("PUT", `/accounts/${account}/workers/subdomain`, { subdomain }))) {
    throw new Error(
      "Cloudflare needs the account to have a workers.dev subdomain. Register one at " +
        `https://dash.cloudflare.com/${account}/workers/onboarding, and deploy again.`,
    );
  }
  console.log(
    `Registered ${subdomain}.workers.dev, which Cloudflare needs but the site won't use.`,
  );
}
