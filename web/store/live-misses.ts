// The cards of a saved deck that were missed in live rounds, which study brings back first.
import type { RoomMiss } from "../api/types.ts";
import { slot } from "./storage.ts";

interface Game {
  id: string;
  at: number;
  cards: RoomMiss[];
}

const GAMES_KEPT = 5;

function stored(deck: string) {
  return slot<Game[]>(`live-missed:${deck}`, (games) => games.every(({ cards }) => cards.map));
}

export function liveMisses(deck: string): Game[] {
  return stored(deck).read() ?? [];
}

/** A game is noted once, however often its end is shown. */
export function noteLiveMisses(deck: string, id: string, cards: RoomMiss[]): void {
  const games = liveMisses(deck);
  if (games.some((game) => game.id === id)) return;
  stored(deck).write([...games, { id, at: Date.now(), cards }].slice(-GAMES_KEPT));
}
