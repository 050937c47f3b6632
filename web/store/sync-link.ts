// A player's code, and how their copy stood when this browser last heard.
import { slot } from "./storage.ts";

export interface Link {
  code: string;
  /** Missing until the site has confirmed that the copy exists. */
  etag?: string;
  /** Of the copy's text, which shows whether this browser has anything to add. */
  digest?: string;
  /** The copy's games and studied decks. A browser that has fewer has lost some, and fetches it again. */
  extent?: number;
  bytes?: number;
  /** When it was last read or written, and when last written from here, in milliseconds. */
  syncedAt?: number;
  sentAt?: number;
  /** The site no longer has the copy, so nothing more is sent. */
  isGone?: boolean;
  /** Earlier codes, whose copies are still to be erased. */
  retired?: string[];
}

export const syncLink = slot<Link>("sync:link", ({ code }) => code.at(0));

export function isSyncing(): boolean {
  const link = syncLink.read();
  return !!link && !link.isGone;
}
