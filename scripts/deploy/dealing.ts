// What a site deals on which date, and how that is kept in the Worker's variables.
import { editionsIn } from "../lib/editions.ts";
import type { Calendar, Timelines } from "./timeline.ts";

export interface Dealing extends Calendar {
  /** Missing if the site was not deployed with a record. */
  timelines?: Timelines;
}

export type Variables = Record<string, string>;

/** Cloudflare takes 5 KB in a variable. */
const PIECE = /.{1,5000}/g;
/** The Worker ignores these. They tell the next deploy, from any machine, what has been dealt. */
const pieceName = (place: number) => `DEALT_${place + 1}`;

export function toVariables({ firstDay, editions, timelines }: Dealing): Variables {
  const pieces = (timelines && JSON.stringify({ firstDay, timelines }).match(PIECE)) ?? [];
  const named = pieces.map((piece, place) => [pieceName(place), piece]);
  return { ...editions, ...Object.fromEntries(named) };
}

/** `firstDay` stands where the variables record none. */
export function fromVariables(variables: Variables, firstDay: string): Dealing {
  let text = "";
  for (let place = 0; pieceName(place) in variables; place++) text += variables[pieceName(place)];
  try {
    return { firstDay, editions: editionsIn(variables), ...JSON.parse(text || "{}") };
  } catch {
    throw new Error(
      `${pieceName(0)}, the record of what the site has dealt, is damaged. Delete it from ` +
        "the Worker's variables, or from the backup if you are rebuilding, and deploy again.",
    );
  }
}

export function describesDealing(variables: Variables): boolean {
  return pieceName(0) in variables || Object.keys(editionsIn(variables)).length > 0;
}
