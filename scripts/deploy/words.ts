import { existsSync } from "node:fs";
import { inSite } from "../lib/places.ts";
import type { Words } from "../words/file.ts";
import { sendWords } from "../words/send.ts";
import type { Config } from "./config.ts";
import { ensureHostKey, hostKeyFile } from "./host-key.ts";

/** Puts the host's words on the site that has just gone live. */
export async function publishWords(
  { worker, settings }: Config,
  words: Words,
  url: string | undefined,
): Promise<void> {
  if (!existsSync(inSite(hostKeyFile(worker)))) {
    console.log(
      `The site keeps the words that it had. To send ${settings.words}, put your key in ${hostKeyFile(worker)}.`,
    );
    return;
  }
  try {
    if (!url) throw new Error("Set SITE_URL to the site's address.");
    await sendWords(words, {
      url,
      hostKey: ensureHostKey(worker),
      record: inSite(`.secrets/${worker}-words.json`),
    });
  } catch (error) {
    const why = error instanceof Error ? error.message : error;
    throw new Error(
      `The site is live, but ${settings.words} has not reached it. ${why} Then deploy again.`,
    );
  }
}
