import * as t from "#text/unpack.ts";
import { collectionIn, readAnki } from "./anki.ts";
import { Archive } from "./archive.ts";
import { readDocx } from "./docx.ts";
import { Refusal } from "./limits.ts";
import { readOds } from "./ods.ts";
import { linksFrom } from "./office-links.ts";
import type { Sheet } from "./sheet.ts";
import { readXlsx } from "./xlsx.ts";

const DAMAGED = t.thisFileIsDamaged;
const EMPTY = t.thisFileHasNo;
const UNKNOWN = t.thisIsntAWorkbook;

interface Surroundings {
  /** Excel shows some dates and numbers in the way of whoever opens the file. */
  locale: string;
  sqliteUrl: string;
}

/** Throws nothing but a `Refusal`. */
export async function sheetsIn(file: Blob, surroundings: Surroundings): Promise<Sheet[]> {
  try {
    const sheets = await read(await Archive.open(file), surroundings);
    if (sheets.length === 0) throw new Refusal(EMPTY);
    return sheets;
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal(DAMAGED, { cause });
  }
}

/** The names inside tell the format, whatever the file is called. */
async function read(archive: Archive, { locale, sqliteUrl }: Surroundings): Promise<Sheet[]> {
  const collection = collectionIn(archive);
  if (collection) return readAnki(archive, collection, sqliteUrl);

  if (archive.has("mimetype")) {
    const type = new TextDecoder().decode(await archive.bytes("mimetype"));
    if (type.includes("opendocument.spreadsheet")) return readOds(archive);
  }

  const main = (await linksFrom(archive, "")).find(({ kind }) => kind === "officeDocument")?.path;
  if (main?.match(/^xl\/.*\.xml$/i)) return readXlsx(archive, main, locale);
  if (main?.match(/^word\//i)) return readDocx(archive, main);
  throw new Refusal(UNKNOWN);
}
