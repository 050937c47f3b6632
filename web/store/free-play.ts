// A run is one seed and a count of its rounds. Keeping it is what stops words from repeating.

import { siteEdition } from "./featured.ts";
import { isDeck, type Puzzle } from "./puzzle.ts";
import { slot } from "./storage.ts";

interface Run {
  seed: string;
  round: number;
  /** 0 until the Worker has said which is current. A run that names none is of edition 1. */
  edition?: number;
}

function runSlot({ game, theme, length, rounds }: Puzzle) {
  const name = `run:${game}/${theme}/${length ?? rounds ?? ""}`;
  return slot<Run>(name, ({ seed, round }) => seed.at(0) && round >= 0);
}

/** The player's run, if the puzzle is its open round and not a friend's or an earlier one. */
function runAt(puzzle: Puzzle): Run | undefined {
  const run = runSlot(puzzle).read();
  return run?.seed === puzzle.seed && run?.round === puzzle.round ? run : undefined;
}

export function currentRun(puzzle: Puzzle): Run {
  const fresh = { seed: Math.random().toString(36).slice(2, 10), round: 0, edition: 0 };
  const run = runSlot(puzzle).read() ?? fresh;
  runSlot(puzzle).write(run);
  return { ...run, edition: (run.edition ?? 1) || undefined };
}

/** Ties a new run, and its first puzzle, to an edition. */
export function fixEdition(puzzle: Puzzle, edition: number): void {
  const run = runAt(puzzle);
  if (run) runSlot(puzzle).write({ ...run, edition });
  puzzle.edition = edition;
}

/** Moves on from a round: to the next, or to a new run if the site has gained words since. */
export function finishRound(puzzle: Puzzle): void {
  const run = runAt(puzzle);
  if (!isDeck(puzzle.theme) && (run?.edition ?? 1) < siteEdition()) endRun(puzzle);
  else if (run) runSlot(puzzle).write({ ...run, round: run.round + 1 });
}

export function endRun(puzzle: Puzzle): void {
  if (runAt(puzzle)) runSlot(puzzle).remove();
}
