import { BlobReader, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import * as t from "#text/unpack.ts";
import {
  MB,
  MOST_DIRECTORY_BYTES,
  MOST_UNPACKED_BYTES,
  Refusal,
  tooLarge,
  unpacksTooFar,
} from "./limits.ts";

export const LOCKED = t.thisFileHasAPassword;

/** A zip, of which only the directory and the files that are asked for are ever read. */
export class Archive {
  #entries = new Map<string, FileEntry>();
  #bytesLeft = MOST_UNPACKED_BYTES;

  static async open(file: Blob): Promise<Archive> {
    const archive = new Archive();
    const zip = new ZipReader(new SliceReader(file), { useWebWorkers: false, checkCrc32: true });
    for await (const entry of zip.getEntriesGenerator()) {
      // Anki names its media by number.
      if (!entry.directory && !/^\d+$/.test(entry.filename))
        archive.#entries.set(keyOf(entry.filename), entry);
    }
    return archive;
  }

  has(path: string): boolean {
    return this.#entries.has(keyOf(path));
  }

  async bytes(path: string): Promise<Uint8Array> {
    const bytes = new Uint8Array(this.#entry(path).uncompressedSize);
    let length = 0;
    await this.stream(path, (chunk) => {
      bytes.set(chunk, length);
      length += chunk.length;
    });
    return bytes;
  }

  /** zip.js stops a file that runs past the size that it declares. */
  async stream(path: string, take: (chunk: Uint8Array) => void): Promise<void> {
    const entry = this.#entry(path);
    this.#bytesLeft -= entry.uncompressedSize;
    // zip.js throws an error of its own in place of the one from `take`.
    let failure: unknown;
    const write = (chunk: Uint8Array) => {
      try {
        take(chunk);
      } catch (error) {
        failure = error;
        throw error;
      }
    };
    await entry.getData(new WritableStream({ write })).catch((error) => {
      throw failure ?? error;
    });
  }

  #entry(path: string): FileEntry {
    const entry = this.#entries.get(keyOf(path));
    if (!entry) throw new Error(`${path} is missing.`);
    if (entry.encrypted) throw new Refusal(LOCKED);
    if (entry.uncompressedSize > this.#bytesLeft) throw unpacksTooFar();
    return entry;
  }
}

/** Office ignores case in paths, and some writers use Windows' separator. */
function keyOf(path: string): string {
  return path.toLowerCase().replaceAll("\\", "/");
}

/** The directory is the one thing that zip.js reads whole. */
class SliceReader extends BlobReader {
  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    if (Math.min(length, this.size - start) > MOST_DIRECTORY_BYTES)
      throw tooLarge(t.thisFilesListOfContents(MOST_DIRECTORY_BYTES / MB));
    return super.readUint8Array(start, length);
  }
}
