import { type Failure, type Sending, send } from "../api/client.ts";
import { MOST_FILE_BYTES } from "../api/limits.ts";
import type { Deck, Preview } from "../api/types.ts";
import { toQuery } from "../lib/puzzle.ts";
import type { OwnedDeck } from "../store/my-decks.ts";

/** The guesses that a person has overruled. */
export type Overrides = Partial<Record<Exclude<keyof Preview["settings"], "columns">, string>>;

/** Time to send the largest file on a slow connection. */
const UPLOAD_MS = 120_000;

export async function previewDeck(file: Blob, overrides: Overrides): Promise<Preview> {
  const preview = (part: Blob) =>
    send<Preview>(`decks/preview?${toQuery(overrides)}`, upload("POST", part));
  // Checked here too, so that a huge file is not uploaded only to be refused.
  if (file.size <= MOST_FILE_BYTES) return preview(file);
  // A big file is most often a workbook or an Anki package, which its first bytes will show.
  await preview(file.slice(0, 4096)).catch((failure: Failure) => {
    if (failure.code === "unsupported_file") throw failure;
  });
  throw new Error(
    `This file is larger than ${MOST_FILE_BYTES / 2 ** 20} MiB. Split it into smaller decks.`,
  );
}

/** Saves a new deck, or replaces the cards of `owned`. */
export function saveDeck(
  file: Blob,
  overrides: Overrides,
  name: string,
  owned?: OwnedDeck,
): Promise<Deck> {
  const query = toQuery({ ...overrides, name });
  return owned
    ? send(`decks/${owned.id}?${query}`, { ...upload("PUT", file), ...withKey(owned) })
    : send(`decks?${query}`, upload("POST", file));
}

export function deckAsCsv(deck: OwnedDeck): Promise<Blob> {
  const init = { ...withKey(deck), patience: UPLOAD_MS };
  return send(`decks/${deck.id}/cards?format=csv`, init, (reply) => reply.blob());
}

export function deleteDeck(deck: OwnedDeck): Promise<unknown> {
  return send(`decks/${deck.id}`, { method: "DELETE", ...withKey(deck) }, (reply) => reply.text());
}

function upload(method: string, body: Blob): Sending {
  return { method, body, patience: UPLOAD_MS };
}

function withKey({ key }: OwnedDeck): RequestInit {
  return { headers: { authorization: `Bearer ${key}` } };
}
