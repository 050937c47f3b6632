// Dates are YYYY-MM-DD strings on the player's own calendar. They sort as text.

import { LOCALE } from "#text/language.ts";

/** The player's date now, or at the moment `at`. */
export function today(at = Date.now()): string {
  const now = new Date(at);
  return isoDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Counted in UTC, where no clock change can make a day longer or shorter. */
export function addDays(date: string, days: number): string {
  return isoDate(Date.parse(date) + days * 86_400_000);
}

export function isDate(text: string): boolean {
  return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** One takes far longer to make than to use. */
const formatters: Record<string, Intl.DateTimeFormat> = {};

export function formatDate(date: string, format: Intl.DateTimeFormatOptions): string {
  const [name, time] = [JSON.stringify(format), Date.parse(date)];
  formatters[name] ??= new Intl.DateTimeFormat(LOCALE, { timeZone: "UTC", ...format });
  return Number.isNaN(time) ? date : formatters[name].format(time);
}

export function formatMoment(at: number): string {
  return new Date(at).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
}

export function minutesToMidnight(): number {
  return Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
}

function isoDate(utcMs: number): string {
  return new Date(utcMs).toISOString().slice(0, 10);
}
