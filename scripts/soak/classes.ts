// Runs classes as their teachers do: the list, the codes, and removing and restoring.
import assert from "node:assert/strict";
import { randomBytes, randomInt } from "node:crypto";
import type { ClassCode, Club, Membership, NewClub } from "../../web/api/types.ts";
import { type Call, post } from "../lib/client.ts";
import { inTurn, oneIn, pick, shuffled } from "./chance.ts";
import { asOwner, type Class, checkClass, type Pupil, present } from "./class-record.ts";
import { addDeck } from "./decks.ts";
import {
  changeTask,
  deleteTask,
  doHomework,
  resetTask,
  setHomework,
  thatCounts,
} from "./homework.ts";
import { keyed, type Player } from "./player.ts";

const FEWEST_PUPILS = 4;
const STEPS_A_VISIT = 3;

const nextStep = inTurn([
  renewCode,
  changeClass,
  deleteAndRestore,
  renamePupil,
  rekeyPupil,
  mergePupils,
  removePupil,
  restorePupil,
  erasePupil,
  changeTask,
  resetTask,
  deleteTask,
]);

export async function teachClass(player: Player, classes: Class[]): Promise<void> {
  const it =
    classes.findLast(({ state }) => state !== "erased") ?? (await addClass(player, classes));
  if (it.state === "deleted") await restoreClass(player, it);
  for (let step = 0; step < STEPS_A_VISIT; step++) {
    if (present(it).length < FEWEST_PUPILS) await listPupils(player, it);
    await setHomework(player, it);
    const pupil = pick(present(it));
    await doHomework(player, it, pupil, await signIn(player, it, pupil));
    await nextStep()(player, it);
  }
  await checkClass(player, it);
  if (oneIn(10)) await deleteClass(player, it, oneIn(3));
}

async function addClass(player: Player, classes: Class[]): Promise<Class> {
  const [name, deck] = [newName(), await addDeck(player, true)];
  const made = await player.ask<NewClub>(post("/api/clubs", { name, theme: deck.id }), 201);
  const it: Class = { ...made, name, closed: false, deck, pupils: [], homework: [], state: "open" };
  await renewCode(player, it);
  classes.push(it);
  return it;
}

async function renewCode(player: Player, it: Class): Promise<void> {
  const old = it.code;
  it.code = (await player.ask<ClassCode>(asOwner(it, "POST", "/code"), 201)).code;
  if (old) await player.isRefused({ path: `/api/classes/${old}` }, 404, "unknown_club");
}

async function changeClass(player: Player, it: Class): Promise<void> {
  const change = { name: newName(), closed: !it.closed };
  await player.ask(asOwner(it, "PATCH", "", change));
  Object.assign(it, change);
  if (it.closed) await player.isRefused(joining(it, { name: newName() }), 403, "joining_closed");
}

async function deleteAndRestore(player: Player, it: Class): Promise<void> {
  await deleteClass(player, it, false);
  await restoreClass(player, it);
}

async function deleteClass(player: Player, it: Class, erase: boolean): Promise<void> {
  await player.askOnce(asOwner(it, "DELETE", erase ? "?erase=true" : ""), 204, "unknown_club");
  it.state = erase ? "erased" : "deleted";
  await checkClass(player, it);
  if (erase) await player.isRefused(asOwner(it, "POST", "/restore"), 404, "unknown_club");
}

async function restoreClass(player: Player, it: Class): Promise<void> {
  await player.ask(asOwner(it, "POST", "/restore"));
  it.state = "open";
}

async function listPupils(player: Player, it: Class): Promise<void> {
  const names = Array.from({ length: 3 }, newName);
  const { members } = await player.ask<Club>(asOwner(it, "POST", "/roster", { names }));
  for (const name of names) {
    const { id, code = "" } =
      members?.find((one) => one.name === name) ?? assert.fail("Not listed");
    it.pupils.push({ id, name, code });
  }
}

/** Gives the key of a new device, which picks a name that is free or else types the personal code. */
async function signIn(player: Player, it: Class, pupil: Pupil): Promise<string> {
  const { id, name, code } = pupil;
  const key = randomBytes(32).toString("hex");
  const call = joining(it, pupil.key || it.closed ? { code, key } : { name, key });
  const joined = await player.ask<Membership>(call, 201);
  assert.deepEqual([joined.id, joined.name, joined.code], [id, name, code]);
  pupil.key = key;
  return key;
}

async function renamePupil(player: Player, it: Class): Promise<void> {
  const [pupil, name] = [pick(present(it)), newName()];
  await player.ask(asOwner(it, "PATCH", `/members/${pupil.id}`, { name }));
  pupil.name = name;
}

async function rekeyPupil(player: Player, it: Class): Promise<void> {
  const pupil = pick(present(it));
  const call = asOwner(it, "POST", `/members/${pupil.id}/key`);
  const { key, code } = await player.ask<Membership>(call, 201);
  await player.isRefused(joining(it, { code: pupil.code }), 403, "wrong_key");
  if (pupil.key)
    await player.isRefused(
      keyed({ key: pupil.key }, "GET", `/api/clubs/${it.id}`),
      403,
      "wrong_key",
    );
  Object.assign(pupil, { key, code });
}

async function mergePupils(player: Player, it: Class): Promise<void> {
  const [pupil, other] = shuffled(present(it)) as [Pupil, Pupil];
  const call = asOwner(it, "POST", `/members/${pupil.id}/merge`, { other: other.id });
  await player.askOnce(call, 200, "not_found");
  pupil.key = other.key ?? pupil.key;
  for (const { task, marks } of it.homework) {
    const [own, theirs] = [marks.get(pupil), marks.get(other)];
    if (theirs) marks.set(pupil, own ? thatCounts(task, own, theirs) : theirs);
  }
  forget(it, other);
}

async function removePupil(player: Player, it: Class): Promise<Pupil> {
  const pupil = pick(present(it));
  await player.askOnce(asOwner(it, "DELETE", `/members/${pupil.id}`), 204, "not_found");
  pupil.hasLeft = true;
  return pupil;
}

async function restorePupil(player: Player, it: Class): Promise<void> {
  const pupil = it.pupils.find(({ hasLeft }) => hasLeft) ?? (await removePupil(player, it));
  await player.ask(asOwner(it, "POST", `/members/${pupil.id}/restore`));
  pupil.hasLeft = false;
}

async function erasePupil(player: Player, it: Class): Promise<void> {
  const pupil = pick(it.pupils);
  await player.askOnce(asOwner(it, "DELETE", `/members/${pupil.id}?erase=true`), 204, "not_found");
  await player.isRefused(asOwner(it, "POST", `/members/${pupil.id}/restore`), 404, "not_found");
  forget(it, pupil);
}

function forget(it: Class, pupil: Pupil): void {
  it.pupils = it.pupils.filter((other) => other !== pupil);
  for (const { marks } of it.homework) marks.delete(pupil);
}

function joining({ id }: Class, body: object): Call {
  return post(`/api/clubs/${id}/members`, body);
}

function newName(): string {
  return `No. ${randomInt(2 ** 47)}`;
}
