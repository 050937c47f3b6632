import { sharedSlot } from "./storage.ts";

/** The host's key, in a browser where it was given to /host. */
export const hostKey = sharedSlot<{ key: string }>("host", ({ key }) => key.at(0));
