import type { OwnedDeck } from "../store/my-decks.ts";
import { isDeck } from "../store/puzzle.ts";

export function playersLink(id: string): string {
  return `${location.origin}/deck?id=${id}`;
}

/** The key is in the fragment, which a browser never sends to a server. */
export function managementLink({ id, key }: OwnedDeck): string {
  return `${location.origin}/decks#${id}.${key}`;
}

export function readManagementLink(fragment: string): { id: string; key: string } | undefined {
  const [, id, key] = /^#([\da-f]+)\.([\da-f]{64})$/.exec(fragment) ?? [];
  return isDeck(id) && key ? { id, key } : undefined;
}
