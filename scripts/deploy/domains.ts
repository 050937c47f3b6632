// Where wrangler can't ask, it takes a custom domain from any DNS record or other Worker that has it.
import { callApi } from "./api.ts";
import { canAsk } from "./ci.ts";
import type { Config } from "./config.ts";

/** Leaves it to a person to give the Worker a domain that it doesn't have yet. */
export async function checkDomains(config: Config): Promise<void> {
  if (config.domains.length === 0 || canAsk()) return;
  const own = await domainsOf(config);
  const others = config.domains.filter((domain) => !own.includes(domain.toLowerCase()));
  if (others.length === 0) return;
  throw new Error(
    `The Worker "${config.worker}" doesn't have ${others.join(" or ")} yet, and in CI or with no ` +
      "terminal wrangler would replace whatever is there without asking. Deploy once from a " +
      "terminal, or add the domain to the Worker in Cloudflare's dashboard.",
  );
}

async function domainsOf({ worker, account }: Config): Promise<string[]> {
  type Domain = { hostname: string; service: string };
  const id = account ?? (await onlyAccount());
  const domains =
    id && (await callApi<Domain[]>("GET", `/accounts/${id}/workers/domains?service=${worker}`));
  if (!domains) {
    throw new Error(
      "It can't tell which domains the Worker has, so it changed nothing. " +
        "Set CLOUDFLARE_ACCOUNT_ID, or deploy from a terminal.",
    );
  }
  return domains.filter(({ service }) => service === worker).map(({ hostname }) => hostname);
}

async function onlyAccount(): Promise<string | undefined> {
  const accounts = await callApi<{ id: string }[]>("GET", "/accounts");
  return accounts?.length === 1 ? accounts[0]?.id : undefined;
}
