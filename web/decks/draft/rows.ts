// The editor's rows: cards that remember where they came from, so that edits can be carried over
// to a newer reading of the list or a newer revision of the deck.

export const FIELDS = ["front", "back", "group", "wrong"] as const;
export type Field = (typeof FIELDS)[number];

/** An empty group is none. Wrong options are a line each. */
export type CardText = Record<Exclude<Field, "wrong">, string> & { wrong?: string };
type ApiCard = { front: string; back: string; group?: string | null; wrong?: string[] };
export type SavedCard = CardText & { id: number };
type Original = CardText & { id?: number };

export interface Row extends CardText {
  /** The card as the list or the saved deck has it. A row that was added here has none. */
  was?: Original;
  /** It stays on show until the save, so that it can be put back. */
  isRemoved?: boolean;
  /** Its original was changed or removed too, and the owner has yet to choose. */
  clashes?: boolean;
  /** The text of the skipped line that it was made from. */
  rescued?: string;
  /** What an added row was last sent as, to know it by if the reply was lost. */
  sent?: CardText;
}

export function textOf({ front, back, group, wrong }: CardText): CardText {
  return { front, back, group, ...(wrong && { wrong }) };
}

export function fromApi({ front, back, group, wrong }: ApiCard): CardText {
  return textOf({ front, back, group: group ?? "", wrong: wrong?.join("\n") });
}

export function toApi({ front, back, group, wrong }: CardText) {
  return { front, back, group, ...(wrong && { wrong: wrong.split("\n") }) };
}

/** Makes `derive` work once for each text that a row has, since a key changes only one row of thousands. */
export function keptByRow(derive: (row: Row) => string): (row: Row) => string {
  const known = new WeakMap<Row, CardText & { value: string }>();
  return (row) => {
    const { front, back, group } = row;
    const last = known.get(row);
    if (last?.front === front && last.back === back && last.group === group) return last.value;
    const value = derive(row);
    known.set(row, { front, back, group, value });
    return value;
  };
}

const caseless = keptByRow((row) => sidesOf(row).toLowerCase());

/** The rows that have the same sides as an earlier one, but for case. */
export function repeatsIn(rows: Row[]): Row[] {
  const seen = new Set<string>();
  const isRepeat = (row: Row) => seen.size === seen.add(caseless(row)).size;
  return rows.filter(isCard).filter(isRepeat);
}

export function rowOf(card: Original): Row {
  return { ...textOf(card), was: card };
}

export function isSame(one: CardText, other: CardText): boolean {
  return FIELDS.every((field) => !differ(one, other, field));
}

function differ(one: CardText, other: CardText, field: Field): boolean {
  return (one[field] ?? "") !== (other[field] ?? "");
}

/** Whether it is to be saved: a row that was added and left blank is not. */
export function isCard(row: Row): boolean {
  return !row.isRemoved && !!(row.was || row.front.trim() || row.back.trim());
}

export function isEdited(row: Row): boolean {
  return row.was ? !!row.isRemoved || !isSame(row, row.was) : isCard(row);
}

/** Gives up the row's edits for what was done to its original. */
export function takeTheirs(row: Row): void {
  Object.assign(row, row.was && { wrong: "", ...textOf(row.was) }, {
    isRemoved: !row.was,
    clashes: false,
  });
}

/**
 * The rows for `originals`, with the edits in `rows` carried over. No edit is dropped: one that
 * can't be merged stands, marked as a clash.
 */
export function rebase(rows: Row[], originals: Original[]): Row[] {
  const known = index(rows, ({ was }) => was && identityOf(was));
  const added = index(rows, (row) => (row.was ? undefined : sidesOf(row.sent ?? row)));
  const matched = new Set<Row>();
  const merged = originals.map((original) => {
    const row = known.get(identityOf(original))?.shift() ?? added.get(sidesOf(original))?.shift();
    if (!row) return rowOf(original);
    matched.add(row);
    return merge(row, original);
  });
  const unmatched = rows.filter((row) => !matched.has(row) && isCard(row) && isEdited(row));
  const orphan = (row: Row) => (row.was ? { ...textOf(row), clashes: true } : row);
  return [...merged, ...unmatched.map(orphan)];
}

/** Field by field, so that a front corrected here and a back corrected there both stand. */
function merge(row: Row, theirs: Original): Row {
  const was = row.was ?? row.sent ?? row;
  const merged: Row = { ...rowOf(theirs), isRemoved: row.isRemoved, rescued: row.rescued };
  let clashes = row.clashes || (row.isRemoved && !isSame(was, theirs));
  for (const field of FIELDS.filter((field) => differ(row, was, field))) {
    merged[field] = row[field] ?? "";
    clashes ||= differ(theirs, was, field) && differ(theirs, row, field);
  }
  return { ...merged, clashes: clashes && isEdited(merged) };
}

/** A saved card is known by its id, and a list's by its sides. */
function identityOf(card: Original): string {
  return `${card.id ?? sidesOf(card)}`;
}

function sidesOf({ front, back }: CardText): string {
  return `${front}\t${back}`;
}

function index(rows: Row[], keyOf: (row: Row) => string | undefined): Map<string, Row[]> {
  const found = new Map<string, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (key !== undefined && !found.get(key)?.push(row)) found.set(key, [row]);
  }
  return found;
}
