// A daily reminder, as an event for the player's own calendar.
import * as t from "#text/today.ts";
import { SITE_NAME } from "../api/site.ts";
import { addDays, today } from "../i18n/dates.ts";
import { openDialog } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import { download, field } from "../ui/forms.ts";

/** RFC 5545 allows 75 bytes on a line, and a character takes up to four. */
const LINE = /.{1,18}/gu;

export function open(): void {
  const time = h("input", { type: "time", value: "08:00", required: true });
  function onsubmit(event: Event): void {
    event.preventDefault();
    download(
      `${SITE_NAME.toLowerCase()}.ics`,
      new Blob([calendarFile(time.value)], { type: "text/calendar" }),
    );
  }
  openDialog(
    t.dailyReminder,
    h(
      "form",
      { class: "stack", onsubmit },
      h("p", {}, t.reminderNote),
      field(t.remindMeAt, time),
      h("button", { class: "button primary" }, t.addToCalendar),
    ),
  );
}

/** The time has no zone, so it follows the player when they travel. */
function calendarFile(time: string): string {
  const compact = (stamp: string) => stamp.replace(/[-:]|\.\d+/g, "");
  const title = t.reminderTitle(SITE_NAME).replace(/[\\;,]/g, "\\$&");
  const fold = (line: string) =>
    new Blob([line]).size > 75 ? line.match(LINE)?.join("\r\n ") : line;
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    `PRODID:-//${location.hostname}//Reminder//EN`,
    "BEGIN:VEVENT",
    `UID:reminder@${location.hostname}`,
    `DTSTAMP:${compact(new Date().toISOString())}`,
    `DTSTART:${compact(`${addDays(today(), 1)}T${time}:00`)}`,
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    "TRANSP:TRANSPARENT",
    `SUMMARY:${title}`,
    `DESCRIPTION:${location.origin}/`,
    `URL:${location.origin}/`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    "TRIGGER:PT0S",
    `DESCRIPTION:${title}`,
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${fold(line)}\r\n`).join("");
}
