// Telling a member that the club would not count a game.
import * as t from "#text/clubs.ts";
import { GAMES } from "../games/registry.ts";
import {
  changeSeat,
  type KeptClub,
  keptClubs,
  liveSeat,
  type Refusal,
  TASK_BOARDS,
} from "../store/clubs.ts";
import { gameSlot } from "../store/saved-games.ts";
import { button, type Child, h } from "../ui/dom.ts";

const REASONS: Partial<Record<Refusal, (game: string) => string>> = {
  not_first: (game) => t.yourWasntCountedBecause(game),
  already_counted: (game) => t.yourWasntCountedBecauseItCounts(game),
  not_for_club: (game) => t.yourWasntCountedBecauseItIsnt(game),
};
const unreadable = (game: string) => t.yourWasntCountedBecauseTheSite(game);

/** A line for each refusal, or only for that of one `board`. Each stays until it is dismissed. */
export function refusalLines({ id, seat }: KeptClub, board?: string): Child[] {
  if (!seat) return [];
  return Object.entries(seat.refused ?? {}).map(([name, refusal]) => {
    const game = gameSlot(name).read()?.view.game;
    if (!game || (board && name !== board) || isAnothersTask(name)) return undefined;
    const dismiss = () => {
      changeSeat(id, seat, (stored) => delete stored.refused?.[name]);
      line.remove();
    };
    const text = (REASONS[refusal] ?? unreadable)(GAMES[game].title);
    const line = h("p", { class: "warning" }, text, " ", button(t.dismiss, dismiss, "link"));
    return line;
  });
}

/** Homework is offered to each of the player's clubs, and all but one of them rightly turn it down. */
function isAnothersTask(name: string): boolean {
  const seats = keptClubs().flatMap((club) => liveSeat(club) ?? []);
  const takers = seats.filter(
    (seat) => seat.queued.includes(name) && seat.refused?.[name] !== "not_for_club",
  );
  return name.startsWith(TASK_BOARDS) && takers.some((seat) => !seat.refused?.[name]);
}
