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
  /** When it was last read or written, in milliseconds. */
  syncedAt?: number;
  /** When a finished game last went. */
  sentAt?: number;
  /** The site no longer has the copy, so nothing more is sent. */
  isGone?: boolean;
  /** A page sent something as it closed, and never heard the reply. */
  isBehind?: boolean;
  /** Earlier codes, whose copies are still to be erased. */
  retired?: string[];
}

const SEND_NOW = "daydeck:send";

export const syncLink = slot<Link>("sync:link", ({ code }) => code.at(0));

export function isSyncing(): boolean {
  const link = syncLink.read();
  return !!link && !link.isGone;
}

/** Asks this page's sync to send what it has. False if something may be on this device alone. */
export function sendUnsynced(): Promise<boolean> {
  if (!isSyncing()) return Promise.resolve(true);
  return new Promise((detail) => {
    if (dispatchEvent(new CustomEvent(SEND_NOW, { detail, cancelable: true }))) detail(false);
  });
}

export function whenAskedToSend(send: () => Promise<unknown>): void {
  addEventListener(SEND_NOW, (event) => {
    event.preventDefault();
    const { detail: answer } = event as CustomEvent<(isSent: boolean) => void>;
    send().then(
      () => answer(true),
      () => answer(false),
    );
  });
}
