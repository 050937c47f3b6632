// Reads the notes out of Anki's SQLite database, in its old schema or its new one.

import initSqlJs, { type Database } from "sql.js";
import * as t from "#text/unpack.ts";
import { MOST_ROWS, MOST_UNPACKED_BYTES, Refusal, TextBudget, tooLarge } from "./limits.ts";

export interface NoteType {
  fields: string[];
  /** The two sides of its first card template. */
  question: string;
  answer: string;
}

export interface Note {
  type: NoteType;
  fields: string[];
  /** The deck's name, after those of its parents. */
  deck: string[];
}

interface Names {
  types: Map<string, NoteType>;
  decks: Map<string, string[]>;
}

const UNIT_SEPARATOR = "\x1f";
/** A note has several cards, and a note type several fields. */
const MOST_TABLE_ROWS = 10 * MOST_ROWS;

export async function notesIn(bytes: Uint8Array, sqliteUrl: string): Promise<Note[]> {
  const sqlite = await initSqlJs({ locateFile: () => sqliteUrl }).catch(() => {
    throw new Refusal(t.theToolsThatOpen);
  });
  const database = new sqlite.Database(bytes);
  try {
    const { types, decks } = hasTable(database, "fields") ? newNames(database) : oldNames(database);
    const homes = homeDecks(database);
    const budget = new TextBudget(MOST_UNPACKED_BYTES);
    const notes: Note[] = [];
    for (const [id = "", typeId = "", text = ""] of rows(database, "notes", "id, mid, flds")) {
      if (notes.length === MOST_ROWS) throw tooLarge(t.thisPackageHasMore(MOST_ROWS));
      budget.spend(text.length);
      const type = types.get(typeId);
      if (!type) throw new Error("A note's type is missing.");
      const deck = decks.get(homes.get(id) ?? "") ?? ["Default"];
      notes.push({ type, fields: text.split(UNIT_SEPARATOR, type.fields.length), deck });
    }
    return notes;
  } finally {
    database.close();
  }
}

/** A note is in the deck of its first card. `odid` is the home of one that is on loan to a filter. */
function homeDecks(database: Database): Map<string, string> {
  const homes = new Map<string, string>();
  const cards = rows(database, "cards", "nid, ord, iif(odid, odid, did)");
  for (const [note = "", order, deck = ""] of cards) {
    if (order === "0" || !homes.has(note)) homes.set(note, deck);
  }
  return homes;
}

function oldNames(database: Database): Names {
  type Model = { flds: { name: string }[]; tmpls: { qfmt: string; afmt: string }[] };
  const [[models = "", decks = ""] = []] = rows(database, "col", "models, decks");
  const typeOf = ({ flds, tmpls: [first] }: Model) => ({
    fields: flds.map(({ name }) => name),
    question: first?.qfmt ?? "",
    answer: first?.afmt ?? "",
  });
  const byId = <From, To>(json: string, convert: (from: From) => To) =>
    new Map(Object.entries<From>(JSON.parse(json)).map(([id, from]) => [id, convert(from)]));
  return {
    types: byId(models, typeOf),
    decks: byId(decks, ({ name }: { name: string }) => name.split("::")),
  };
}

function newNames(database: Database): Names {
  // SQLite won't open a table whose index needs Anki's own collation. No query here sorts by it.
  database.run(`PRAGMA writable_schema = ON;
    UPDATE sqlite_schema SET sql = replace(sql, 'unicase', 'nocase');
    PRAGMA writable_schema = RESET`);
  const names: Names = { types: new Map(), decks: new Map() };
  for (const [id = "", name = ""] of rows(database, "decks", "id, name")) {
    names.decks.set(id, name.split(UNIT_SEPARATOR));
  }
  for (const [id = "", order, config = ""] of rows(
    database,
    "templates",
    "ntid, ord, hex(config)",
  )) {
    if (order !== "0") continue;
    const [question = "", answer = ""] = leadingStrings(config);
    names.types.set(id, { fields: [], question, answer });
  }
  const fields = [...rows(database, "fields", "ntid, ord, name")];
  for (const [id = "", , name = ""] of fields.sort((a, b) => Number(a[1]) - Number(b[1]))) {
    names.types.get(id)?.fields.push(name);
  }
  return names;
}

/** Fields 1 and 2 of a protocol buffer, each a tag, a length in 7-bit groups and its text. */
function leadingStrings(hex: string): string[] {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  let at = 0;
  return [0x0a, 0x12].map((tag) => {
    if (bytes[at] !== tag) return "";
    let length = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = bytes[++at] ?? 0;
      length += (byte & 0x7f) * scale;
    }
    at += 1 + length;
    return new TextDecoder().decode(bytes.subarray(at - length, at));
  });
}

function hasTable(database: Database, name: string): boolean {
  const query = "SELECT 1 FROM pragma_table_list WHERE type = 'table' AND name = ?";
  return database.exec(query, [name]).length > 0;
}

/** Only a stored table is read, since a view can compute for ever. */
function* rows(database: Database, table: string, columns: string): Generator<string[]> {
  if (!hasTable(database, table)) throw new Error(`There is no table of ${table}.`);
  const statement = database.prepare(`SELECT ${columns} FROM ${table}`);
  for (let count = 1; statement.step(); count++) {
    if (count > MOST_TABLE_ROWS) throw tooLarge(t.thisPackageHasMoreThan(MOST_TABLE_ROWS));
    yield statement.get().map(String);
  }
}
