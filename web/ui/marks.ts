import * as t from "#text/ui.ts";

/** As they are spoken. */
export const MARK_NAMES: Record<string, string> = {
  correct: t.correct,
  present: t.present,
  absent: t.absent,
  waiting: t.waiting,
};
