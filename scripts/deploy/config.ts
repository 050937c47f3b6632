// What the host has asked for, in wrangler.toml and SITE_URL.

import { unstable_readConfig } from "wrangler";
import { type Editions, editionsIn } from "../lib/editions.ts";
import { type Settings, settingsIn } from "../lib/settings.ts";
import { configFile } from "../lib/wrangler-command.ts";
import { isDate } from "./dates.ts";

export interface Config {
  worker: string;
  /** The id of the account, where the host has named one. */
  account?: string;
  domains: string[];
  database: { name: string; id?: string };
  firstDay: string;
  settings: Settings;
  /** Only those whose date the host has chosen. */
  editions: Editions;
  /** The site's origin, where the host has chosen one. */
  url?: string;
}

type Route = string | { pattern: string; custom_domain?: boolean };

export function readConfig(): Config {
  const { name, account_id, vars, route, routes, d1_databases } = unstable_readConfig({
    config: configFile(),
  });
  const [database] = d1_databases;
  if (!name || !database?.database_name) {
    throw new Error("wrangler.toml must give the Worker a name and the database a database_name.");
  }
  if ("HOST_KEY" in vars) {
    throw new Error("HOST_KEY is a secret, which the deploy makes. Take it out of wrangler.toml.");
  }
  const dateIn = (variable: string) => {
    const value = vars[variable];
    if (isDate(value)) return value;
    throw new Error(`${variable} in wrangler.toml must be a date in quotes, such as "2026-01-01".`);
  };
  const domains = customDomains(routes ?? (route ? [route] : []));
  return {
    worker: name,
    account: account_id ?? (process.env.CLOUDFLARE_ACCOUNT_ID || undefined),
    domains,
    database: { name: database.database_name, id: database.database_id },
    firstDay: dateIn("FIRST_DAY"),
    settings: settingsIn(vars),
    editions: Object.fromEntries(Object.keys(editionsIn(vars)).map((key) => [key, dateIn(key)])),
    url: chosenUrl() ?? (domains[0] && `https://${domains[0]}`),
  };
}

function chosenUrl(): string | undefined {
  const text = process.env.SITE_URL;
  if (!text) return undefined;
  const url = URL.parse(text);
  if (!url || url.href !== `${url.origin}/`) {
    throw new Error(`SITE_URL must be an origin such as https://words.example.com, not "${text}".`);
  }
  return url.origin;
}

function customDomains(routes: Route[]): string[] {
  return routes.flatMap((it) => (typeof it !== "string" && it.custom_domain ? [it.pattern] : []));
}
