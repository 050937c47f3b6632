import { Decompress } from "fzstd";
import { MB, MOST_UNPACKED_BYTES, unpacksTooFar } from "./limits.ts";

/** What RFC 8878 asks every decoder to allow. Anki uses 2 MB. */
const LARGEST_WINDOW = 8 * MB;
/** Room for the largest collection in small blocks. */
const MOST_BLOCKS = MOST_UNPACKED_BYTES / 8192;

export function unzstd(packed: Uint8Array): Uint8Array {
  checkFrame(packed);
  const blocks: Uint8Array[] = [];
  let length = 0;
  new Decompress((block) => {
    length += block.length;
    if (length > MOST_UNPACKED_BYTES) throw unpacksTooFar();
    blocks.push(block);
  }).push(packed, true);

  const bytes = new Uint8Array(length);
  let at = 0;
  for (const block of blocks) {
    bytes.set(block, at);
    at += block.length;
  }
  return bytes;
}

/**
 * fzstd allocates whatever window a frame asks for, and moves all of it after each block. So this
 * passes only what Anki writes: one frame, with a modest window and number of blocks.
 */
function checkFrame(packed: Uint8Array): void {
  const number = (at: number, bytes: number) =>
    packed.subarray(at, at + bytes).reduceRight((sum, byte) => 256 * sum + byte, 0);
  const [flags, descriptor] = [number(4, 1), number(5, 1)];
  const isOneSegment = (flags & 0x20) !== 0;
  const checksumBytes = flags & 4;
  const sizeAt = isOneSegment ? 5 : 6;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : Number(isOneSegment);
  const size = number(sizeAt, sizeBytes);
  const window = isOneSegment ? size : 2 ** (7 + (descriptor >> 3)) * (8 + (descriptor & 7));
  const needsDictionary = (flags & 3) !== 0;
  if (number(0, 4) !== 0xfd2fb528 || needsDictionary) throw new Error("This isn't plain zstd.");
  if (size > MOST_UNPACKED_BYTES || window > MOST_UNPACKED_BYTES) throw unpacksTooFar();
  if (window > LARGEST_WINDOW) throw new Error("The zstd window is too large.");

  let at = sizeAt + sizeBytes;
  for (let blocks = 1, isLast = false; !isLast && at < packed.length; blocks++) {
    if (blocks > MOST_BLOCKS) throw unpacksTooFar();
    const header = number(at, 3);
    const isOneByteRepeated = (header & 6) === 2;
    isLast = (header & 1) === 1;
    at += 3 + (isOneByteRepeated ? 1 : header >> 3);
  }
  if (at + checksumBytes !== packed.length) throw new Error("This isn't one whole zstd frame.");
}
