// Chance from a seed, so that an address prints the same sheet again.

export type Dice = (sides: number) => number;

export function diceOf(seed: string): Dice {
  let state =
    [...seed].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 2_147_483_646, 7) + 1;
  // Park and Miller's generator.
  return (sides) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % sides;
  };
}

export function shuffled<T>(items: T[], dice: Dice): T[] {
  const all: T[] = [];
  for (const item of items) all.splice(dice(all.length + 1), 0, item);
  return all;
}
