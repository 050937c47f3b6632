// Uploads the Worker and its pages. Link previews need the pages to be built for their own origin.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSite } from "../lib/site.ts";
import { announce } from "../setup/commands.js";
import type { Config } from "./config.ts";
import type { Variables } from "./dealing.ts";
import { accountNeedingSubdomain, registerSubdomain } from "./subdomain.ts";
import { wrangler } from "./wrangler.ts";

interface Upload {
  /** The origin that the site is thought to have. */
  url: string | undefined;
  variables: Variables;
  /** Only those that the live site lacks. */
  secrets?: Partial<Variables>;
}

/** Returns the site's origin, unless it has neither a chosen one nor one on workers.dev. */
export async function publish(config: Config, first: Upload): Promise<string | undefined> {
  announce("Uploading the site");
  const workersDevUrl = await upload(first).catch(async (error) => {
    const account = accountNeedingSubdomain(error);
    if (!account) throw error;
    await registerSubdomain(account);
    return upload(first);
  });
  const url = config.url ?? workersDevUrl ?? first.url;
  if (url !== first.url) {
    announce("Uploading it again, now that link previews can name its address");
    await upload({ url, variables: first.variables });
  }
  return url;
}

/** Returns the site's workers.dev origin, if it has one. */
async function upload({ url, variables, secrets = {} }: Upload): Promise<string | undefined> {
  if (url) process.env.SITE_URL = url;
  await buildSite();
  // The Worker ignores SITE_URL. It tells the next deploy, from any machine, the origin.
  const pairs = Object.entries({ ...variables, ...(url && { SITE_URL: url }) });
  const args = ["deploy", ...pairs.flatMap(([name, value]) => ["--var", `${name}:${value}`])];
  const report = Object.values(secrets).some(Boolean)
    ? withSecretFile(secrets, (file) => wrangler(...args, "--secrets-file", file))
    : wrangler(...args);
  const deployed = report.find((entry) => entry.type === "deploy");
  // Wrangler also exits with success when the host says no to one of its questions.
  if (!deployed?.version_id) throw new Error("The upload was cancelled.");
  return deployed.targets?.find((target) => target.endsWith(".workers.dev"));
}

/** The backup itself won't do, since wrangler would make a secret of everything in it. */
function withSecretFile<T>(secrets: Partial<Variables>, use: (file: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "daydeck-"));
  try {
    const file = join(folder, "secret.json");
    writeFileSync(file, JSON.stringify(secrets), { mode: 0o600 });
    return use(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
