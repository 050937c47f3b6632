import type { Look } from "../api/types.ts";

export function labelOf({ emoji, name }: Look): string {
  return `${emoji} ${name}`;
}
