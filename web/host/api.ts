// The routes that take the host's key.
import { type Failure, send } from "../api/client.ts";
import { call } from "../api/keyed.ts";
import type { Audience, HostedDecks, HostOverview, InspectedDeck, Words } from "../api/types.ts";

export type Order = "size" | "played" | "idle";
export type HostApi = ReturnType<typeof hostApi>;

/** Its owner or another tab was first, or the reply to an earlier try was lost. */
function unlessGone(error: Failure): void {
  if (error.code !== "unknown_theme" && error.code !== "unknown_club") throw error;
}

export function hostApi(key: string) {
  const headers = { authorization: `Bearer ${key}` };
  const read = <T>(path: string) => send<T>(`host${path}`, { headers });
  const remove = (path: string) =>
    send(`host${path}`, { method: "DELETE", headers }, (reply) => reply.text()).catch(unlessGone);
  return {
    overview: () => read<HostOverview>(""),
    audience: () => read<Audience>("/audience"),
    words: () => call<Words>("POST", "host/words", key, {}),
    decks: (order: Order, page: number) => read<HostedDecks>(`/decks?order=${order}&page=${page}`),
    cards: (id: string, page: number) => read<InspectedDeck>(`/decks/${id}?page=${page}`),
    removeDeck: (id: string) => remove(`/decks/${id}`),
    removeClub: (id: string) => remove(`/clubs/${id}`),
    dismissReports: (id: string) => remove(`/decks/${id}/reports`),
  };
}
