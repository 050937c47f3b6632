// How a deck is played: the side to spell, its language, and whether it can be studied.
import type { Settings } from "../api.ts";
import type { Draft } from "./draft.ts";

export function settingsOf({ spell, language, study }: Settings): Settings {
  return { spell, language, study };
}

/** What the owner has chosen, here or before. A side or language that is left out is to be guessed. */
export function chosen({ settings: own = {}, target }: Draft): Partial<Settings> {
  const saved = target?.settings;
  const isKept = target?.action === "edit";
  const isSameSide = (own.spell ?? saved?.spell) === saved?.spell;
  const standing = saved && isKept && isSameSide ? saved : { study: saved?.study ?? true };
  return { ...standing, ...own };
}

/** Whether saving its edits would start a deck's puzzles afresh. */
export function isRespelled(draft: Draft): boolean {
  const [{ spell, language }, { action, settings }] = [chosen(draft), draft.target ?? {}];
  return action === "edit" && (spell !== settings?.spell || language !== settings?.language);
}
