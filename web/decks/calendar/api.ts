import { call } from "../../api/keyed.ts";
import type { Audience, Calendar, CalendarPuzzle, GameId, PlanRequest } from "../../api/types.ts";
import { describeDeck } from "../../store/known-decks.ts";
import { keyOf } from "../../store/my-decks.ts";
import { type Contents, contentsOf, type Keyed, patchDeck } from "../api.ts";
import { patiently } from "../saving/retry.ts";

export type CalendarApi = ReturnType<typeof calendarApi>;

export function calendarApi(owned: Keyed) {
  const deck: Keyed = {
    id: owned.id,
    get key() {
      return keyOf(owned);
    },
  };
  const read = <T>(path: string) =>
    patiently(() => call<T>("GET", `decks/${deck.id}/${path}`, deck.key));
  let contents: Promise<Contents> | undefined;
  return {
    id: deck.id,
    page: (date?: string) => read<Calendar>(date ? `calendar?date=${date}` : "calendar"),
    audience: () => read<Audience>("audience"),
    async cards() {
      contents ??= contentsOf(deck);
      try {
        return (await contents).cards;
      } catch (error) {
        contents = undefined;
        throw error;
      }
    },
    /** With no `plan`, the date goes back to its usual deal. A pin gives way to either. */
    async plan(
      date: string,
      game: GameId,
      now?: CalendarPuzzle,
      plan?: PlanRequest,
    ): Promise<void> {
      if (now?.plan === "pinned") {
        const { revision } = await describeDeck(deck.id);
        await patchDeck(deck, { revision, pin: [{ date, game }] });
      }
      await call(
        plan ? "PUT" : "DELETE",
        `decks/${deck.id}/calendar/${date}/${game}`,
        deck.key,
        plan,
      );
    },
  };
}
