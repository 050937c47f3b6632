// Packed files for tests: the samples from real writers, and zips put together on the spot.
import { readFileSync } from "node:fs";
import { crc32, deflateRawSync } from "node:zlib";
import { BlobReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";

export const MB = 1024 * 1024;

export function sample(name) {
  return new Blob([readFileSync(new URL(`../samples/packed/${name}`, import.meta.url))]);
}

/** A sample's files, by name. */
export async function filesOf(name) {
  const files = {};
  const reader = new ZipReader(new BlobReader(sample(name)), { useWebWorkers: false });
  for (const entry of await reader.getEntries()) {
    if (!entry.directory) files[entry.filename] = await entry.getData(new Uint8ArrayWriter());
  }
  return files;
}

/** Each file is its content, or `{content}` with any of `stored`, `locked` and a false `size`. */
export function zip(files) {
  const [parts, directory] = [[], []];
  let offset = 0;
  for (const [path, file] of Object.entries(files)) {
    const { content = file, stored = false, locked = false, size } = file;
    const [name, plain] = [Buffer.from(path), Buffer.from(content)];
    const packed = stored ? plain : deflateRawSync(plain, { level: 1 });
    const shared = Buffer.concat([
      numbers(2, 20, Number(locked), stored ? 0 : 8, 0, 33),
      numbers(4, crc32(plain), packed.length, size ?? plain.length),
      numbers(2, name.length, 0),
    ]);
    parts.push(numbers(4, 0x04034b50), shared, name, packed);
    directory.push(numbers(4, 0x02014b50), numbers(2, 20), shared);
    directory.push(numbers(2, 0, 0, 0), numbers(4, 0, offset), name);
    offset += 30 + name.length + packed.length;
  }
  const [list, count] = [Buffer.concat(directory), Object.keys(files).length];
  const end = [
    numbers(4, 0x06054b50, 0),
    numbers(2, count, count),
    numbers(4, list.length, offset),
  ];
  return new Blob([Buffer.concat([...parts, list, ...end, numbers(2, 0)])]);
}

/** The new Anki sample, with 200 MB of sounds. */
export async function largePackage() {
  const sound = { content: Buffer.alloc(MB / 10, "sound"), stored: true };
  const media = Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [at, sound]));
  return zip({ ...(await filesOf("anki-new.apkg")), ...media });
}

function numbers(width, ...values) {
  const bytes = Buffer.alloc(width * values.length);
  for (const [at, value] of values.entries()) bytes.writeUIntLE(value, at * width, width);
  return bytes;
}
