// Keeps synced copies of random bytes, and holds the site to the last of each that it acknowledged.
import assert from "node:assert/strict";
import { randomBytes, randomInt } from "node:crypto";
import type { Call } from "../lib/client.ts";
import { inTurn, oneIn } from "./chance.ts";
import { keyed, type Player, withKey } from "./player.ts";

export interface Copy {
  id: string;
  key: string;
  /** Left out before it is made, and once it is erased. */
  held?: Held;
}

interface Held {
  bytes: Buffer;
  etag: string;
}

type Step = (player: Player, copy: Copy, copies: Copy[]) => Promise<void>;

const nextStep = inTurn<Step>([update, update, update, race, race, writeStale, changeCode, erase]);

export async function syncCopy(player: Player, copies: Copy[]): Promise<void> {
  const copy = copies.find(({ held }) => held) ?? (await addCopy(player, copies, anyBytes()));
  const listen = withKey(copy, {
    path: pathOf(copy),
    headers: { "if-none-match": `${copy.held?.etag}` },
  });
  await player.ask(listen, 304);
  await nextStep()(player, copy, copies);
  await checkCopy(player, copy);
}

export async function checkCopy(player: Player, copy: Copy): Promise<void> {
  if (!copy.held) return player.isRefused(keyed(copy, "GET", pathOf(copy)), 404, "unknown_copy");
  const { bytes, etag } = await read(player, copy);
  assert(
    bytes.equals(copy.held.bytes) && etag === copy.held.etag,
    `${copy.id} is not as it was put`,
  );
}

async function addCopy(player: Player, copies: Copy[], bytes: Buffer): Promise<Copy> {
  const copy = { id: randomBytes(16).toString("hex"), key: randomBytes(32).toString("hex") };
  await write(player, copy, bytes);
  copies.push(copy);
  return copy;
}

function update(player: Player, copy: Copy): Promise<void> {
  return write(player, copy, anyBytes());
}

/** Two devices write over the same state at once. One stands, and the other then writes over that. */
async function race(player: Player, copy: Copy): Promise<void> {
  const [own, other] = [anyBytes(), anyBytes()];
  const [ownHeld, otherHeld] = await Promise.all([
    put(player, copy, own),
    put(player.otherDevice, copy, other),
  ]);
  assert(
    !ownHeld !== !otherHeld,
    `Of two writes that raced, ${ownHeld ? "both" : "neither"} stood`,
  );
  copy.held = ownHeld ?? otherHeld;
  await checkCopy(player, copy);
  await write(player, copy, ownHeld ? other : own);
}

async function writeStale(player: Player, copy: Copy): Promise<void> {
  const stale = putting(copy, anyBytes());
  await update(player, copy);
  await player.isRefused(stale, 412, "copy_changed");
}

/** As the page does it: the copy is put under the new code, and then the old one is erased. */
async function changeCode(player: Player, copy: Copy, copies: Copy[]): Promise<void> {
  const renewed = await addCopy(player, copies, anyBytes());
  await erase(player, copy);
  await player.isRefused(keyed(copy, "GET", pathOf(renewed)), 403, "wrong_key");
  await checkCopy(player, renewed);
}

async function erase(player: Player, copy: Copy): Promise<void> {
  await player.askOnce(keyed(copy, "DELETE", pathOf(copy)), 204, "unknown_copy");
  copy.held = undefined;
}

async function write(player: Player, copy: Copy, bytes: Buffer): Promise<void> {
  copy.held = (await put(player, copy, bytes)) ?? assert.fail("A write with no rival was refused");
}

/** Gives nothing if another write came first. After a kill, that other may have been this one. */
async function put(player: Player, copy: Copy, bytes: Buffer): Promise<Held | undefined> {
  const { status, text, headers, wasResent } = await player.send(putting(copy, bytes));
  if (status === 412) {
    const found = wasResent ? await read(player, copy) : undefined;
    return found?.bytes.equals(bytes) ? found : undefined;
  }
  assert.equal(status, copy.held ? 204 : 201, `A copy was put, with ${status}: ${text}`);
  return { bytes, etag: `${headers.etag}` };
}

async function read(player: Player, copy: Copy): Promise<Held> {
  const { status, text, headers, bytes } = await player.send(keyed(copy, "GET", pathOf(copy)));
  if (status !== 200) assert.fail(`A copy was read, with ${status}: ${text}`);
  return { bytes, etag: `${headers.etag}` };
}

function putting(copy: Copy, body: Buffer): Call {
  const headers: Call["headers"] = copy.held
    ? { "if-match": copy.held.etag }
    : { "if-none-match": "*" };
  return withKey(copy, { method: "PUT", path: pathOf(copy), headers, body });
}

/** Now and then a large one, so that a copy outgrows the room that it had. */
function anyBytes(): Buffer {
  return randomBytes(randomInt(100, oneIn(20) ? 300_000 : 20_000));
}

function pathOf({ id }: Copy): string {
  return `/api/sync/${id}`;
}
