// Plays Groups, and checks each reply against rules written here.
import assert from "node:assert/strict";
import type { Group, GroupsView, OwnGroup } from "../../web/api/types.ts";
import { oneIn, pick, shuffled } from "./chance.ts";
import { newCards } from "./decks.ts";
import { move, type Player } from "./player.ts";
import { type Pool, poolOf } from "./pool.ts";
import { boardText } from "./ready-made.ts";

const MISTAKES = 4;

/** Gives the tiles. */
export async function playGroups(player: Player, puzzle: object, pool: Pool): Promise<string[]> {
  let view = await player.start<GroupsView>({ game: "groups", ...puzzle });
  const { groups = [], tiles } = await player.move(view, "give_up");
  const board = groups.map(({ name, tiles: at }) => ({
    name,
    words: at.map((n) => `${tiles[n]}`),
  }));
  assert.equal(new Set(board.flatMap(({ words }) => words)).size, 16);
  assert(pool.hasBoard(board), `This board is not in the pool:\n${boardText(board)}`);

  const [found, tries]: [Group[], number[][]] = [[], []];
  while (view.status === "playing") {
    assert.deepEqual([view.groups, view.tiles], [undefined, tiles]);
    const tried = choose(groups.filter((group) => !found.includes(group)));
    if (tries.some((earlier) => earlier.join() === tried.join())) {
      await player.isRefused(move(view, tried.join()), 422, "already_tried");
      continue;
    }
    view = await player.move(view, shuffled(tried).join());
    tries.push(tried);
    const shared = ({ tiles }: Group) => tiles.filter((tile) => tried.includes(tile)).length;
    const most = Math.max(...groups.map(shared));
    found.push(...groups.filter((group) => shared(group) === 4));
    const left = MISTAKES - (tries.length - found.length);
    const status = found.length === 4 ? "won" : left === 0 ? "lost" : "playing";
    assert.deepEqual(
      [view.last, view.found, view.tries, view.left, view.status],
      [{ correct: most === 4, one_away: most === 3 }, found, tries, left, status],
    );
  }
  assert.deepEqual(view.groups, groups);
  assert.equal(view.outcome, found.length === 4 ? String(tries.length - 4) : "lost");
  return tiles;
}

/** A board of made-up words, and a pool that has no other. */
export function writeBoard(language: Parameters<typeof newCards>[0]): [OwnGroup[], Pool] {
  const words = newCards(language, 16).map(({ front }) => front);
  const board = [1, 2, 3, 4].map((level) => ({
    name: `Level ${level}`,
    words: words.splice(0, 4),
  }));
  return [board, { ...poolOf([], []), hasBoard: (dealt) => boardText(dealt) === boardText(board) }];
}

/** A whole group, or three of one and any other tile, or any four. */
function choose(left: Group[]): number[] {
  const kept = oneIn(2) ? pick(left).tiles : pick(left).tiles.slice(0, pick([0, 3]));
  const others = shuffled(left.flatMap(({ tiles }) => tiles));
  return [...new Set([...kept, ...others])].slice(0, 4).sort((a, b) => a - b);
}
