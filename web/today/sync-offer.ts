import * as t from "#text/ui.ts";
import { syncNote } from "../ui/sync-note.ts";

export function offerSync(above: HTMLElement): void {
  const note = syncNote(t.toKeepYourStreak);
  if (note) above.after(note);
}
