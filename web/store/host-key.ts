import { CREATING } from "../api/site.ts";
import { sharedSlot } from "./storage.ts";

/** The host's key, in a browser where it was given to /host. */
export const hostKey = sharedSlot<{ key: string }>("host", ({ key }) => key.at(0));

/** Whether this browser may make decks, clubs and live rounds. */
export function mayCreate(): boolean {
  return CREATING !== "host" || !!hostKey.read();
}
