import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { longHistory } from "../../scripts/lib/long-history.ts";
import { MOST_COPY_BYTES } from "../../web/api/limits.ts";
import { adoptSeat, changeClub, keepClub, keptClub, keptClubs } from "../../web/store/clubs.ts";
import { finishedGames, idOf } from "../../web/store/finished.ts";
import { record } from "../../web/store/history.ts";
import { everyDeck, forgetDeck, keepDeck, noteDeck } from "../../web/store/my-decks.ts";
import { noteNewKey } from "../../web/store/new-keys.ts";
import { addPlayer, choosePlayer, erasePlayer } from "../../web/store/players.ts";
import { savedBoards, savedGame } from "../../web/store/saved-games.ts";
import { settings } from "../../web/store/settings.ts";
import { slot } from "../../web/store/storage.ts";
import { allProgress, fromLine, progressSlot } from "../../web/store/study.ts";
import { syncLink } from "../../web/store/sync-link.ts";
import { recordAnswer } from "../../web/study/progress.ts";
import { seal, secretsOf, unseal } from "../../web/sync/cipher.ts";
import { newCode, readCode } from "../../web/sync/code.ts";
import { firstEndings, merge, toText } from "../../web/sync/copy.ts";
import { localEntries, localHistory, localStudy } from "../../web/sync/local.ts";
import { inFours } from "../../web/ui/codes.ts";
import { chance } from "../support/chance.js";
import { Device, Site } from "./devices.js";

const NOW = Date.parse("2026-12-25T12:00:00Z");
const DAY_MS = 86_400_000;
mock.timers.enable({ apis: ["Date"], now: NOW });

const hex = (number, digits) => number.toString(16).padStart(digits, "0");
const keyOf = (number) => hex(number, 8).repeat(8);
const deckOf = (number) => ({ id: hex(number, 32), key: keyOf(number), name: `Deck ${number}` });
const CLUB = { id: "c".repeat(32), name: "5B", theme: null };
const seatOf = (id, club = CLUB) => ({ ...club, member: { id, name: "Ann", key: keyOf(id) } });
const leave = (id) => changeClub(id, (club) => Object.assign(club, { seat: undefined }));
const set = (change) => slot("settings", Boolean).write({ ...settings(), ...change });
const daily = (day, outcome, at = Date.now()) => {
  const at1s = Math.floor(at / 1000) * 1000;
  return {
    day,
    puzzle: day,
    game: "word",
    theme: "food",
    outcome,
    variant: "",
    at: at1s,
    revision: 1,
  };
};
const boardOf = (seed) => savedGame({ game: "word", theme: "food", seed, round: 0 });
const view = (token) => ({ game: "word", theme: "food", token, look: { name: "Food" } });

async function linkedPair() {
  const site = new Site();
  const [phone, laptop] = [new Device(), new Device()];
  const code = await phone.begin();
  await laptop.join(code);
  const secrets = await secretsOf(code);
  const stored = () => site.copies.get(secrets.id);
  return { site, phone, laptop, code, secrets, stored };
}

/** As a later page would. */
async function rewrite(site, secrets, change) {
  const copy = JSON.parse(await unseal(secrets, site.copies.get(secrets.id).body));
  change(copy);
  site.copies.set(secrets.id, { etag: '"later"', body: await seal(secrets, JSON.stringify(copy)) });
}

/** What a player has done on three devices, whose clocks are right, a day ahead and a day behind. */
class Model {
  endings = new Map();
  decks = new Set();
  seats = new Set();
  work = new Map();
  made = 0;
  time = NOW;

  acts = [
    (roll) => {
      const game = daily(`2026-12-${10 + roll(8)}`, `${1 + roll(6)}`);
      record(game);
      if (game.at < (this.endings.get(idOf(game))?.at ?? Number.POSITIVE_INFINITY))
        this.endings.set(idOf(game), game);
    },
    () => keepDeck(deckOf(++this.made)) && this.decks.add(hex(this.made, 32)),
    (roll) => {
      const { id } = everyDeck()[roll(everyDeck().length)] ?? {};
      if (roll(2)) return noteDeck(id, { name: `Name ${roll(99)}` });
      forgetDeck(id);
      this.decks.delete(id);
    },
    () => {
      const id = hex(++this.made, 32);
      adoptSeat(seatOf(this.made, { ...CLUB, id }));
      this.seats.add(id);
    },
    (roll) => {
      const { id } = keptClubs()[roll(keptClubs().length)] ?? {};
      if (roll(2)) return id && keepClub({ ...keptClub(id), name: `Class ${roll(99)}` });
      leave(id);
      this.seats.delete(id);
    },
    (roll) => set({ [["hard", "muted"][roll(2)]]: !roll(2) }),
    (roll) => {
      const seed = `s${roll(3)}`;
      const work = (boardOf(seed).read()?.work ?? 0) + 1 + roll(20);
      boardOf(seed).write({ view: view(`${++this.made}`), state: "started", at: Date.now(), work });
      this.work.set(seed, Math.max(work, this.work.get(seed) ?? 0));
    },
    (roll) => answer(`${roll(4)}f`, roll(2) ? "known" : "missed"),
  ];
}

const STUDIED = "d".repeat(32);

function answer(key, grade) {
  const line = progressSlot(STUDIED)
    .read()
    ?.find((it) => it.startsWith(key));
  recordAnswer(STUDIED, { key, mark: "m", memory: line && fromLine(line) }, grade, Date.now());
}

const LATER = { entry: [[3, 1], { stars: 4 }], line: "09 sudoku food  3  t1 1 9/100 a b" };

for (let seed = 1; seed <= 12; seed++) {
  test(`three devices agree, despite lost replies, wrong clocks and a later page: seed ${seed}`, async () => {
    const [roll, model] = [chance(seed), new Model()];
    const { site, phone, laptop, code, secrets, stored } = await linkedPair();
    const devices = [phone, laptop, new Device()];
    await devices[2].join(code);
    await rewrite(site, secrets, (copy) => {
      Object.assign(copy, { badges: ["early"], history: { "2026-11": [LATER.line] } });
      copy.entries["trophy/gold"] = LATER.entry;
    });

    let other;
    site.network = async (reply) => {
      // Another device gets in between this one's read and its write.
      const cutsIn = other;
      other = undefined;
      await cutsIn?.sync().catch(() => {});
      if (roll(6) === 0) throw new TypeError("The request was lost");
      const response = reply();
      if (roll(6) === 0) throw new TypeError("The reply was lost");
      return response;
    };
    const snapshots = [];
    for (let step = 0; step < 90; step++) {
      const place = roll(3);
      model.time += 61_000;
      mock.timers.setTime(model.time + [0, DAY_MS, -DAY_MS][place]);
      other = roll(4) === 0 ? devices[(place + 1) % 3] : undefined;
      if (roll(3) === 0) await devices[place].sync(!roll(2)).catch(() => {});
      else await devices[place].does(() => model.acts[roll(model.acts.length)](roll));
      if (step % 30 === 29) snapshots.push(await devices[snapshots.length].does(localCopy));
    }

    site.network = (reply) => reply();
    for (const device of [...devices, ...devices]) await device.sync();
    const { etag, body } = stored();
    const text = await unseal(secrets, body);
    const shown = [];
    for (const device of devices) {
      await device.sync();
      await device.does(() => {
        assert.equal(toText(localCopy()), text);
        const games = [...finishedGames()].filter(([, { game }]) => game === "word");
        assert.deepEqual(new Map(games), model.endings);
        assert.deepEqual(new Set(everyDeck().map(({ id }) => id)), model.decks);
        assert.deepEqual(new Set(keptClubs().map(({ id }) => id)), model.seats);
        for (const [name, work] of model.work) assert.equal(boardOf(name).read().work, work);
        const names = [...everyDeck(), ...keptClubs()].map(({ name }) => name).sort();
        shown.push([settings(), names, allProgress()[STUDIED]?.toSorted(), savedBoards()]);
      });
    }
    assert.deepEqual(shown, [shown[0], shown[0], shown[0]]);
    assert.equal(stored().etag, etag, "devices that agree write nothing");
    const { badges, entries, history } = JSON.parse(text);
    assert.deepEqual(
      [badges, entries["trophy/gold"], history["2026-11"]],
      [["early"], LATER.entry, [LATER.line]],
    );

    const [a, b, c] = snapshots;
    const all = toText(merge(merge(a, b), c));
    assert.equal(toText(merge(c, merge(b, a))), all);
    assert.equal(toText(merge(merge(merge(b, c), merge(a, c)), a)), all);
  });
}

function localCopy() {
  return { ...localEntries(), history: firstEndings(localHistory()), study: localStudy() };
}

test("newer work stands over what a device did with its clock a day ahead", async () => {
  const { phone, laptop } = await linkedPair();
  const act = (on, grade) => () => [set({ hard: on }), answer("1f", grade)];
  mock.timers.setTime(NOW + DAY_MS);
  await phone.does(act(true, "known"));
  await phone.sync();
  mock.timers.setTime(NOW);
  await laptop.sync();
  await laptop.does(act(false, "missed"));
  await laptop.sync();
  await phone.sync();
  const state = await phone.does(() => [
    settings().hard,
    fromLine(allProgress()[STUDIED][0]).isWeak,
  ]);
  assert.deepEqual(state, [false, true]);
});

test("a finished board beats one in progress, and one begun afresh beats both", async () => {
  const { phone, laptop } = await linkedPair();
  const stands = async (device, board) => {
    await device.does(() => boardOf("s").write({ at: NOW, ...board }));
    for (const each of [device, phone, laptop]) await each.sync();
    return laptop.does(() => boardOf("s").read().view.token);
  };
  assert.equal(await stands(laptop, { view: view("far"), state: "started", work: 90 }), "far");
  assert.equal(await stands(phone, { view: view("won"), state: "done", work: 11 }), "won");
  assert.equal(await stands(phone, { view: view("new"), state: "new", restarts: 1 }), "new");
});

test("leaving a club doesn't take away a seat that was joined since on another device", async () => {
  const { phone, laptop } = await linkedPair();
  await phone.does(() => adoptSeat(seatOf(1)));
  await phone.sync();
  await laptop.sync();
  await phone.does(() => leave(CLUB.id));
  await laptop.does(() => leave(CLUB.id) && adoptSeat(seatOf(2)));
  for (const device of [phone, laptop, phone]) await device.sync();
  assert.equal(await phone.does(() => keptClub(CLUB.id).seat.id), 2);
});

test("a changed key outlasts a device that has the old one and more edits", async () => {
  new Site();
  const [home, school] = [new Device(), new Device()];
  const deck = deckOf(1);
  const keepBoth = (key) => keepDeck({ ...deck, key }) && keepClub({ ...CLUB, ownerKey: key });
  await home.does(() => keepBoth(keyOf(1)));
  await school.join(await home.begin());
  for (const name of ["Animls", "Animals", "Beasts"]) {
    await school.does(() => noteDeck(deck.id, { name }) && keepClub({ ...CLUB, name }));
    await school.sync();
  }
  await home.does(() => {
    for (const step of [1, 2]) {
      for (const { id } of [deck, CLUB]) noteNewKey(id, keyOf(step), keyOf(step + 1));
      keepBoth(keyOf(step + 1));
    }
  });
  for (const device of [home, school, home]) await device.sync();

  for (const device of [home, school]) {
    const held = () => [everyDeck()[0].name, everyDeck()[0].key, keptClub(CLUB.id).ownerKey];
    assert.deepEqual(await device.does(held), ["Beasts", keyOf(3), keyOf(3)]);
  }
});

test("an edit keeps the fields that a later page gave the same thing", async () => {
  const { site, phone, secrets, stored } = await linkedPair();
  const { id } = deckOf(1);
  await phone.does(() => keepDeck(deckOf(1)));
  await phone.sync();
  await rewrite(site, secrets, ({ entries }) =>
    Object.assign(entries[`deck/${id}`][1], { folder: "Year 5" }),
  );
  await phone.sync();
  await phone.does(() => noteDeck(id, { name: "Renamed" }));
  await phone.sync();
  const [, deck] = JSON.parse(await unseal(secrets, stored().body)).entries[`deck/${id}`];
  assert.deepEqual([deck.name, deck.folder], ["Renamed", "Year 5"]);
});

test("what a browser has lost or can't read is restored, and not taken for a deletion", async () => {
  const { phone, laptop } = await linkedPair();
  await phone.does(() => [
    keepDeck(deckOf(1)),
    adoptSeat(seatOf(1)),
    record(daily("2026-12-01", "3")),
  ]);
  await phone.sync();
  for (const name of ["decks", `clubs:${CLUB.id}`, "history:2026-12"])
    phone.storage[`daydeck:1:${name}`] = "{";
  await phone.sync(false);
  await laptop.sync();
  const counts = () => [everyDeck().length, keptClubs().length, finishedGames().size];
  for (const device of [phone, laptop]) assert.deepEqual(await device.does(counts), [1, 1, 1]);
});

test("a damaged, foreign or newer copy changes nothing, and is not written over", async () => {
  const { site, phone, secrets, stored } = await linkedPair();
  await phone.does(() => [record(daily("2026-12-01", "3")), localCopy()]);
  const whole = stored().body;
  const text = await unseal(secrets, whole);
  const bodies = [
    [whole.slice(0, -1), /damaged/],
    [await seal(await secretsOf(newCode()), text), /damaged/],
    [await seal(secrets, text.replace('"history":{', '"history":{"2026-13":["x"]')), /damaged/],
    [await seal(secrets, "null"), /damaged/],
    [await seal(secrets, text.replace('"version":1', '"version":2')), /newer version/],
  ];
  const before = { ...phone.storage };
  for (const [body, reason] of bodies) {
    site.copies.set(secrets.id, { etag: '"odd"', body });
    for (const listens of [true, false]) await assert.rejects(phone.sync(listens), reason);
    assert.deepEqual([{ ...phone.storage }, stored().body], [before, body]);
  }
});

test("changing the code cuts off a device, which never makes the old copy again", async () => {
  const { site, phone, laptop, secrets } = await linkedPair();
  await laptop.does(() => record(daily("2026-12-01", "3")));
  await laptop.sync();
  const code = await phone.begin();
  await laptop.does(() => record(daily("2026-12-02", "4")));
  for (const listens of [false, true]) await laptop.sync(listens);
  assert.deepEqual([site.copies.size, site.copies.has(secrets.id)], [1, false]);
  assert.ok(await laptop.does(() => syncLink.read().isGone));

  await laptop.join(code);
  await phone.sync();
  assert.equal(await phone.does(() => finishedGames().size), 2);
});

test("a player who is forgotten in mid-sync leaves nothing, and loses nothing elsewhere", async () => {
  const { site, phone, laptop } = await linkedPair();
  await laptop.does(() => [keepDeck(deckOf(1)), record(daily("2026-12-01", "3"))]);
  await laptop.sync();
  site.network = (reply) => {
    choosePlayer(addPlayer());
    erasePlayer(1);
    return reply();
  };
  await phone.sync();
  assert.deepEqual(Object.keys(phone.storage), ["daydeck:1:players"]);
  site.network = (reply) => reply();
  await laptop.sync();
  assert.equal(await laptop.does(() => everyDeck().length), 1);
});

test("ten years of play and 10,000 cards studied both ways fit, with room for the boards", async () => {
  const { phone, laptop, stored } = await linkedPair();
  for (const [name, lines] of Object.entries(longHistory("2026-12-25", chance(1))))
    phone.storage[`daydeck:1:${name}`] = JSON.stringify(lines);
  await phone.sync();
  assert.ok(stored().body.byteLength < MOST_COPY_BYTES - 60_000, `${stored().body.byteLength}`);
  await laptop.sync();
  const counts = () => [finishedGames().size, allProgress()[STUDIED].length];
  assert.deepEqual(await laptop.does(counts), [3653 * 7, 20_000]);
});

test("a code is read as people type it", () => {
  const code = "0123456789ABCDEFGHJK";
  for (const typed of [
    inFours(code),
    " ol23 4567 89ab cdef ghjk\n",
    `https://a.example/sync#${code}`,
  ])
    assert.equal(readCode(typed), code);
  for (const typed of ["", code.slice(1), `${code}0`, code.replace("A", "U")])
    assert.equal(readCode(typed), undefined);
});

test("a copy of version 1 opens whole", async () => {
  const { code, id, body } = JSON.parse(readFileSync("tests/samples/sync-1.json", "utf8"));
  const [site, device] = [new Site(), new Device()];
  site.copies.set(id, { etag: '"1"', body: Buffer.from(body, "base64") });
  await device.join(code);
  await device.does(() => {
    assert.deepEqual([...finishedGames().values()], [daily("2026-12-01", "3", NOW)]);
    assert.deepEqual(
      everyDeck().map(({ key }) => key),
      [keyOf(1)],
    );
    const { seat, ownerKey } = keptClub(CLUB.id);
    assert.deepEqual([seat.key, ownerKey, settings()], [keyOf(2), keyOf(3), { hard: true }]);
    assert.deepEqual([boardOf("s").read().draft, allProgress()[STUDIED].length], ["cra", 1]);
  });
});
