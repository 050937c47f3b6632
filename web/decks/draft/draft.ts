// All that the editor holds. It is stored as it is, so a change of shape needs a new version.
import type { Pin } from "../../api/types.ts";
import type { OwnedDeck } from "../../store/my-decks.ts";
import type { Contents, Keyed, Settings } from "../api.ts";
import type { Content, Overrides, Reading } from "../reader/reading.ts";
import { type CardText, isCard, isEdited, type Row, rowOf, textOf } from "./rows.ts";

export const DRAFT_VERSION = 3;

export interface Draft {
  version: typeof DRAFT_VERSION;
  name: string;
  rows: Row[];
  /** What is in the box for pasting. */
  pasted: string;
  list?: List;
  /** What the owner has chosen here. */
  settings?: Partial<Settings>;
  /** Left out for a new deck. */
  target?: Target;
  upload?: Upload;
}

/** The file or pasted text that the rows were read from. */
export interface List {
  fileName?: string;
  /** Copies, since the file on disk may change. Only a workbook or a package has several. */
  sheets: Sheet[];
  chosen: number;
  overrides: Overrides;
  /** Left out while the overrides are ahead of the rows. */
  isRead?: boolean;
  notes?: Omit<Reading, "cards">;
}

export interface Sheet {
  name: string;
  content: Content;
  hidden?: { rows: number; columns: number };
}

/** The saved deck that a draft is for, as it was last seen. */
export interface Target extends OwnedDeck {
  action: "edit" | "replace";
  revision: number;
  pins: Pin[];
  settings?: Settings;
  /** Its pins as a save began, until that save has put them back. */
  pinned?: (Pin & CardText)[];
}

export interface Upload extends Keyed {
  /** How many cards the Worker is known to have. */
  sent: number;
  /** The finish was asked for, so the deck may exist even though no reply came. */
  isFinishing?: boolean;
  /** The cards have changed since the upload began. */
  isStale?: boolean;
}

export function blankDraft(target?: Target): Draft {
  return {
    version: DRAFT_VERSION,
    name: target?.name ?? "",
    rows: [],
    pasted: "",
    settings: {},
    target,
  };
}

export function draftOfDeck(
  deck: OwnedDeck & Pick<Target, "settings">,
  { revision, cards, pins }: Contents,
): Draft {
  return { ...blankDraft({ ...deck, action: "edit", revision, pins }), rows: cards.map(rowOf) };
}

/** The same cards, for no saved deck. */
export function asNewDeck(draft: Draft): Draft {
  const rows = draft.list ? draft.rows : cardsOf(draft).map(textOf);
  const settings = { study: draft.target?.settings?.study ?? false, ...draft.settings };
  return { ...draft, rows, settings, target: undefined, upload: undefined };
}

export function cardsOf({ rows }: Draft): Row[] {
  return rows.filter(isCard);
}

/** The name to save, if it is not the one that the deck has or would get anyway. */
export function newName({ name, target }: Draft): string | undefined {
  const tidy = name.trim().replace(/\s+/g, " ");
  return tidy && tidy !== target?.name ? tidy : undefined;
}

/** Whether there is anything in it that isn't saved. */
export function hasWork(draft: Draft): boolean {
  const hasText = !!(draft.list || draft.pasted.trim() || newName(draft));
  return hasText || hasNewSettings(draft) || draft.rows.some(isEdited);
}

/** Whether the owner has chosen something that the saved deck doesn't have yet. */
export function hasNewSettings({ settings = {}, target }: Draft): boolean {
  const isNew = ([name, value]: [string, unknown]) =>
    value !== target?.settings?.[name as keyof Settings];
  return !!target && Object.entries(settings).some(isNew);
}
