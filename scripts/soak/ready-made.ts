// The boards and minis in content/, read without the Worker's help.
import { globSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import type { OwnGroup } from "../../web/api/types.ts";

type Board = { groups: { name: string; words: string }[] };
type Mini = { grid: string[]; clues: Record<string, string> };

const BOARDS = new Set(
  puzzlesIn<Board>("groups").map(({ groups }) =>
    boardText(groups.map(({ name, words }) => ({ name, words: words.split(" ") }))),
  ),
);

const MINIS = new Map(puzzlesIn<Mini>("minis").map(({ grid, clues }) => [grid.join(), clues]));

export function isShippedBoard(groups: OwnGroup[]): boolean {
  return BOARDS.has(boardText(groups));
}

/** Each by its answer, if a mini has this grid. */
export function cluesOfMini(grid: string[]): Record<string, string> | undefined {
  return MINIS.get(grid.join());
}

/** The same for two boards that differ only in the order of each group's words. */
export function boardText(groups: OwnGroup[]): string {
  return groups.map(({ name, words }) => `${name}: ${words.toSorted()}`).join("\n");
}

function puzzlesIn<Puzzle>(folder: string): Puzzle[] {
  return globSync(`content/${folder}/*.toml`).flatMap((path) => {
    const { daily = [], free = [] } = parse(readFileSync(path, "utf8")) as Record<string, Puzzle[]>;
    return [...daily, ...free];
  });
}
