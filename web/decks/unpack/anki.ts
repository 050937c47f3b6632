import { LOCALE } from "#text/language.ts";
import { MOST_FILE_BYTES } from "../../api/limits.ts";
import { type Note, type NoteType, notesIn } from "./anki-collection.ts";
import type { Archive } from "./archive.ts";
import { TextBudget } from "./limits.ts";
import type { Sheet } from "./sheet.ts";
import { unzstd } from "./zstd.ts";

const COMPRESSED = "collection.anki21b";
/** Newest first. Beside a newer one, `collection.anki2` only tells an old Anki to update. */
const COLLECTIONS = [COMPRESSED, "collection.anki21", "collection.anki2"];
const PLACEHOLDER = "Please update to the latest Anki version";
const SIDES = ["Front", "Back"];
const ASIDES = /\{\{#([^{}]+)\}\}.*?\{\{\/\1\}\}|<small\b.*?<\/small>/gs;
const LABELS = /^(type|pos|part.of.speech|gender|ipa|pronunciation|pinyin|reading|level|tags?)$/i;

interface Deck {
  path: string[];
  /** Its own, and those of the decks inside it. */
  notes: Note[];
  subdecks: Map<string, Deck>;
}

export function collectionIn(archive: Archive): string | undefined {
  return COLLECTIONS.find((name) => archive.has(name));
}

/** The reader deals with the notes' HTML and cloze deletions, as in Anki's text export. */
export async function readAnki(
  archive: Archive,
  name: string,
  sqliteUrl: string,
): Promise<Sheet[]> {
  const stored = await archive.bytes(name);
  const budget = new TextBudget();
  const notes = await notesIn(name === COMPRESSED ? unzstd(stored) : stored, sqliteUrl);
  if (notes.length === 1 && notes[0]?.fields[0]?.startsWith(PLACEHOLDER))
    throw new Error("The real collection is missing.");
  // These deletions hold the coordinates of shapes on a picture.
  const worded = notes.filter(({ fields }) => !fields[0]?.includes("::image-occlusion:"));
  return choicesIn(deckTree(worded, budget)).map((deck) => sheetOf(deck, budget));
}

function deckTree(notes: Note[], budget: TextBudget): Deck {
  const root: Deck = { path: [], notes, subdecks: new Map() };
  for (const note of notes) {
    let deck = root;
    for (const name of note.deck) {
      budget.spend(name.length + deck.path.length);
      const inner: Deck = deck.subdecks.get(name) ?? {
        path: [...deck.path, name],
        notes: [],
        subdecks: new Map(),
      };
      deck.subdecks.set(name, inner);
      inner.notes.push(note);
      deck = inner;
    }
  }
  return root;
}

/** Each deck comes before those inside it, unless it has nothing more than one of them has. */
function choicesIn({ subdecks }: Deck): Deck[] {
  const byName = new Intl.Collator(LOCALE, { numeric: true });
  return [...subdecks]
    .sort(([a], [b]) => byName.compare(a, b))
    .flatMap(([, deck]) => {
      const inner = choicesIn(deck);
      return inner[0]?.notes.length === deck.notes.length ? inner : [deck, ...inner];
    });
}

/**
 * Notes of one type keep all their fields, to choose from, if the reader has room for that. A
 * subdeck becomes its cards' group.
 */
function sheetOf({ path, notes, subdecks }: Deck, budget: TextBudget): Sheet {
  const byType = new Map<NoteType, Note[]>();
  for (const note of notes) {
    if (!byType.get(note.type)?.push(note)) byType.set(note.type, [note]);
  }
  const orders = new Map([...byType].map(([type, own]) => [type, fieldOrder(type, own)]));
  const [only] = orders.size === 1 ? orders : [];
  const headings = only?.[1].map((field, at) => heading(only[0].fields[field] ?? "", at)) ?? SIDES;

  function* lines(width: number): Generator<string> {
    const line = (cell: (column: number) => string | undefined, group: string) => {
      const cells = Array.from({ length: width }, (_, column) => cell(column) ?? "");
      return `${tabSeparated(subdecks.size > 0 ? [...cells, group] : cells)}\n`;
    };
    yield `#separator:tab\n#html:true\n#columns:${line((column) => headings[column], "group")}`;
    for (const { type, fields, deck } of notes) {
      const group = asHtml(deck.slice(path.length).join(" › "));
      yield line((column) => fields[orders.get(type)?.[column] ?? -1], group);
    }
  }

  const everyField = Math.max(headings.length, SIDES.length);
  let text = "";
  for (const line of lines(fitsReader(lines(everyField)) ? everyField : SIDES.length)) {
    budget.spend(line.length);
    text += line;
  }
  return { name: path.join(" › "), content: text };
}

function tabSeparated(cells: string[]): string {
  // A line that starts with # could pass for a header line.
  const quoted = (cell: string) =>
    /^#|["\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return cells.map(quoted).join("\t");
}

function fitsReader(lines: Iterable<string>): boolean {
  const encoder = new TextEncoder();
  let bytes = 0;
  for (const line of lines) {
    bytes += encoder.encode(line).length;
    if (bytes > MOST_FILE_BYTES) return false;
  }
  return true;
}

/** The reader goes by headings, and a card's template knows better than its fields' names. */
function heading(field: string, column: number): string {
  const side = SIDES[column];
  return side && side !== field ? `${side} (${field})` : field;
}

/** First the field that a card asks, and then the one that it reveals, passing over media. */
function fieldOrder(type: NoteType, notes: Note[]): number[] {
  const all = [...type.fields.keys()];
  const sample = notes.slice(0, 100);
  const isWorded = (field: number) =>
    4 * sample.filter(({ fields }) => hasWords(fields[field] ?? "")).length >= sample.length;
  const shownBy = (template: string) =>
    [...template.matchAll(/\{\{([^{}#^/][^{}]*)\}\}/g)]
      .map(([, tag = ""]) => tag.split(":"))
      // `{{type:Back}}` is a box to type the answer in, and `{{hint:Note}}` is folded away.
      .filter((parts) => parts.length === 1 || !["type", "hint"].includes(parts[0] ?? ""))
      .map((parts) => type.fields.indexOf(parts.at(-1)?.trim() ?? ""))
      .filter(isWorded);
  const asked = shownBy(type.question);
  const cloze = all.filter((at) =>
    sample.some(({ fields }) => /\{\{c\d+::/.test(fields[at] ?? "")),
  );
  const front = cloze[0] ?? asked[0] ?? all.find(isWorded) ?? 0;
  // What is shown only if it is there, or in small print, or is much the same on every card, is a label.
  const main = shownBy(type.answer.replace(ASIDES, ""));
  const isLabel = (field: number) =>
    !main.includes(field) ||
    LABELS.test(type.fields[field] ?? "") ||
    (sample.length > 4 &&
      3 * new Set(sample.map(({ fields }) => fields[field])).size <= sample.length);
  const revealed = shownBy(type.answer)
    .filter((field) => !asked.includes(field))
    .sort((a, b) => +isLabel(a) - +isLabel(b));
  return [...new Set([front, ...revealed, ...all.filter(isWorded), ...all])];
}

function hasWords(html: string): boolean {
  return html.replace(/<[^<>]*>|\[sound:[^[\]]*\]|&nbsp;/gi, "").trim() !== "";
}

function asHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
