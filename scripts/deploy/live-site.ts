// What is deployed now. It is read through Cloudflare's API, so the site's address doesn't matter.
import type { Config } from "./config.ts";
import { type Dealing, describesDealing, fromVariables, type Variables } from "./dealing.ts";
import { WranglerError, wranglerJson } from "./wrangler.ts";

export interface LiveSite {
  hasSecret: boolean;
  hasHostKey: boolean;
  firstDay: string;
  jurisdiction: string;
  /** The origin that its pages were built for. */
  url?: string;
  dealing: Dealing;
}

interface Binding {
  name: string;
  type: string;
  text?: string;
}

interface Deployment {
  created_on: string;
  versions: { version_id: string }[];
}

const NO_SUCH_WORKER = [10007, 10090];
/** What the Worker assumes without the variable, as in src/platform/settings.rs. */
const USUAL_FIRST_DAY = "2026-01-01";

/** The live site, or undefined only if Cloudflare says that there is none. Any doubt throws. */
export function readLiveSite({ worker }: Config): LiveSite | undefined {
  const served = readDeployments().flatMap(({ versions }) => versions.map((one) => one.version_id));
  if (!served[0]) return undefined;
  const bindings = readBindings(served[0]);
  const find = (name: string) => bindings.find((binding) => binding.name === name);
  const [secret, firstDay] = [find("PUZZLE_SECRET"), find("FIRST_DAY")];

  if (!secret && !firstDay) {
    throw new Error(
      `This account has a Worker named "${worker}" that doesn't look like Daydeck. ` +
        "Delete it, or choose another name in wrangler.toml.",
    );
  }
  if (secret && secret.type !== "secret_text") {
    throw new Error(
      "The live PUZZLE_SECRET is a plain variable, which a deploy would erase. " +
        "Make it a secret with the same value in Cloudflare's dashboard.",
    );
  }
  const day = firstDay ? (firstDay.text ?? "unreadable") : USUAL_FIRST_DAY;
  return {
    hasSecret: secret !== undefined || isSecretListed("PUZZLE_SECRET"),
    hasHostKey: find("HOST_KEY")?.type === "secret_text" || isSecretListed("HOST_KEY"),
    firstDay: day,
    jurisdiction: find("JURISDICTION")?.text ?? "",
    url: find("SITE_URL")?.text,
    dealing: fromVariables(readDealing([...new Set(served)]), day),
  };
}

/** Refuses a change to either of the settings that the first deploy fixes. */
export function checkFixedSettings(live: LiveSite, config: Config): void {
  if (live.jurisdiction !== config.settings.jurisdiction) {
    throw new Error(
      `JURISDICTION is "${config.settings.jurisdiction}" in wrangler.toml but "${live.jurisdiction}" on the ` +
        "live site, and changing it would lose every club. See Keeping data in the EU in docs/hosting.md.",
    );
  }
  if (live.firstDay === config.firstDay) return;
  throw new Error(
    `FIRST_DAY is ${config.firstDay} in wrangler.toml but ${live.firstDay} on the live site, ` +
      "and changing it would change every daily answer. See Settings in docs/hosting.md.",
  );
}

export function timeOfLastDeployment(): number {
  return Date.parse(readDeployments()[0]?.created_on ?? "");
}

/** The last ten, newest first. A Worker whose first upload was cut short may have none. */
function readDeployments(): Deployment[] {
  try {
    return wranglerJson<Deployment[]>("deployments", "list", "--json").reverse();
  } catch (error) {
    if (error instanceof WranglerError && NO_SUCH_WORKER.includes(error.code ?? 0)) return [];
    throw new Error(
      "It can't tell whether a site and its secret exist, so it changed nothing.\n" +
        'If you are not logged in, run "npm run wrangler -- login". ' +
        "If you have several accounts, set CLOUDFLARE_ACCOUNT_ID.\n\n" +
        (error instanceof Error ? error.message : error),
    );
  }
}

/**
 * The variables of the newest version that has served and says what it deals. After a rollback that
 * is not the one that serves now. A version that was uploaded but never served dealt nothing.
 */
function readDealing(served: string[]): Variables {
  type Version = { id: string };
  const uploads = served.length > 1 ? wranglerJson<Version[]>("versions", "list", "--json") : [];
  const place = (version: string) => uploads.findIndex(({ id }) => id === version);
  for (const version of served.toSorted((one, other) => place(other) - place(one))) {
    const texts = readBindings(version).filter(({ type }) => type === "plain_text");
    const variables = Object.fromEntries(texts.map(({ name, text = "" }) => [name, text]));
    if (describesDealing(variables)) return variables;
  }
  return {};
}

/** Each costs a start of wrangler, and a version never changes. */
const bindingsRead = new Map<string, Binding[]>();

function readBindings(version: string): Binding[] {
  type Version = { resources: { bindings: Binding[] } };
  const bindings =
    bindingsRead.get(version) ??
    wranglerJson<Version>("versions", "view", version, "--json").resources.bindings;
  bindingsRead.set(version, bindings);
  return bindings;
}

/** After a rollback, a secret can be on a newer version than the one that serves. */
function isSecretListed(wanted: string): boolean {
  const secrets = wranglerJson<Binding[]>("secret", "list", "--format", "json");
  return secrets.some(({ name }) => name === wanted);
}
