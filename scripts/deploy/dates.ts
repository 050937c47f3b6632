// Dates are YYYY-MM-DD throughout, so they compare as text.
const HOUR_MS = 3_600_000;
/** Longer than an upload takes. A date that opens within it is treated as open already. */
const UPLOAD_MS = 10 * 60_000;

export function isDate(value: unknown): value is string {
  return typeof value === "string" && new Date(value).toJSON()?.slice(0, 10) === value;
}

/** A date opens when it begins at UTC+14. */
export function firstUnopenedDate(time: number): string {
  return new Date(time + (14 + 24) * HOUR_MS).toISOString().slice(0, 10);
}

/** The first date that an upload may change, if it starts at `time`. */
export function firstFreeDate(time: number): string {
  return firstUnopenedDate(time + UPLOAD_MS);
}

export function dayBefore(date: string): string {
  return new Date(Date.parse(date) - 24 * HOUR_MS).toISOString().slice(0, 10);
}

export function earlier(one: string, other: string): string {
  return one < other ? one : other;
}

export function later(one: string, other: string): string {
  return one > other ? one : other;
}
