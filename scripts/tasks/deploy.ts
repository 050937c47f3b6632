// Puts the site online, or updates it. Every step can be run again after an interruption.

import { parseArgs } from "node:util";
import { type Config, readConfig } from "../deploy/config.ts";
import { checkHomeDeck, ensureDatabase, migrate } from "../deploy/database.ts";
import { firstFreeDate, firstUnopenedDate } from "../deploy/dates.ts";
import { type Dealing, toVariables } from "../deploy/dealing.ts";
import { checkDomains } from "../deploy/domains.ts";
import { ensureHostKey, hostKeyFile } from "../deploy/host-key.ts";
import { checkFixedSettings, readLiveSite, timeOfLastDeployment } from "../deploy/live-site.ts";
import { plan } from "../deploy/plan.ts";
import { publish } from "../deploy/publish.ts";
import { SecretBackup } from "../deploy/secret-backup.ts";
import { publishWords } from "../deploy/words.ts";
import { wrangler } from "../deploy/wrangler.ts";
import { build } from "../lib/build.ts";
import { keepWranglerOffline } from "../lib/offline.ts";
import { readReadyMade, readThemes, readTranslated } from "../lib/theme-files.ts";
import { announce } from "../setup/commands.js";
import { readWords, type Words } from "../words/file.ts";

try {
  const { values } = parseArgs({
    options: { "dry-run": { type: "boolean" }, "accept-changes": { type: "boolean" } },
  });
  const config = readConfig();
  await build(config.settings);
  const words = config.settings.words ? await readWords(config.settings.words) : undefined;
  if (values["dry-run"]) rehearse();
  else await deploy(config, words, values["accept-changes"]);
} catch (error) {
  console.error(`\nThe deploy stopped. ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

function rehearse(): void {
  announce("Packing the site without uploading it");
  keepWranglerOffline();
  wrangler("deploy", "--dry-run");
  console.log("\nThe site is ready to deploy. No account was read or changed.");
}

async function deploy(
  config: Config,
  words: Words | undefined,
  acceptChanges = false,
): Promise<void> {
  announce("Looking for a live site");
  const live = readLiveSite(config);
  if (live) checkFixedSettings(live, config);
  const backup = new SecretBackup(config.worker);
  const past = live?.hasSecret ? live.dealing : backup.dealing(config.firstDay);
  // A FIRST_DAY that was changed in the dashboard has changed every answer already.
  const isRedealt = live !== undefined && live.dealing.firstDay !== live.firstDay;
  const themes = [...readThemes(), ...readReadyMade(), ...readTranslated()];
  const wish = { ...config, themes, acceptChanges: acceptChanges || isRedealt };
  const planNow = () => plan(wish, past, firstFreeDate(Date.now()));
  // Each of these may refuse, so they come before any change.
  const planned = planNow();
  await checkDomains(config);
  const secret = live?.hasSecret ? undefined : backup.ensureSecret(planned);
  if (!secret) console.log("The live site keeps its PUZZLE_SECRET.");
  const hostKey = live?.hasHostKey ? undefined : ensureHostKey(config.worker);

  announce("Preparing the database");
  ensureDatabase(config);
  migrate(config);
  checkHomeDeck(config);

  // Another date may have opened meanwhile.
  let dealing = planNow();
  const expected = config.url ?? live?.url;
  const secrets = { PUZZLE_SECRET: secret, HOST_KEY: hostKey };
  const url = await publish(config, { url: expected, variables: toVariables(dealing), secrets });
  if (live && cameTooLate(newDates(config, past, dealing))) {
    console.log("\nA date opened before the upload ended. It gets back the puzzles that it had.");
    dealing = planNow();
    await publish(config, { url, variables: toVariables(dealing) });
  }

  console.log(`\n${config.settings.name} is live ${url ? `at ${url}` : "on the routes above."}`);
  const key = hostKey ? `Its key is in ${hostKeyFile(config.worker)}.` : "It keeps its key.";
  console.log(`Your own page is ${url ?? ""}/host. ${key}`);
  for (const [name, date] of newDates(config, past, dealing)) {
    console.log(`New words begin on ${date}. That is the site's ${name} from now on.`);
  }
  backup.update(dealing);
  if (words) await publishWords(config, words, url);
}

/** The dates that this deploy has chosen for a site that is not new. */
function newDates(config: Config, past: Dealing | undefined, next: Dealing): [string, string][] {
  const isNew = (name: string) => past && !past.editions[name] && !config.editions[name];
  return Object.entries(next.editions).filter(([name]) => isNew(name));
}

/** Whether the upload stalled until one of these dates had opened on the old code. */
function cameTooLate(dates: [string, string][]): boolean {
  const hadOpened = (time: number) => dates.some(([, date]) => date < firstUnopenedDate(time));
  return hadOpened(Date.now()) && hadOpened(timeOfLastDeployment());
}
