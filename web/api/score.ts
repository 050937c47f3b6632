import type { Message } from "./types.ts";

/** The values of a score, from within any message that holds it. */
export function scoreValues(message: Message | undefined): Message["values"] {
  const inner = message?.values.score;
  return typeof inner === "object" ? scoreValues(inner) : (message?.values ?? {});
}
