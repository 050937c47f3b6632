// A seeded model of several people at one browser. They play, join, leave, are removed, open links back,
// switch and import. Each answers truthfully when asked who they are, and never otherwise says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { clearForeignTries, handIn } from "../../web/clubs/queue.ts";
import { today } from "../../web/i18n/dates.ts";
import { newPlayer, recognise } from "../../web/store/arrivals.ts";
import { adoptSeat, changeClub, keptClub, keptClubs, liveSeat } from "../../web/store/clubs.ts";
import { months } from "../../web/store/history.ts";
import { choosePlayer, erasePlayer, players } from "../../web/store/players.ts";
import { savedBoards, savedGame } from "../../web/store/saved-games.ts";
import { asPlayer, chosenPlayer } from "../../web/store/storage.ts";
import { exportFile, mergeHistory } from "../../web/store/transfer.ts";
import { upgradeClubs } from "../../web/store/upgrade-clubs.ts";
import { chance } from "../support/chance.js";
import { recorded } from "../support/releases.js";
import { newStorage } from "./storage.js";

const PEOPLE = ["Ann", "Bo", "Cy", "Di"];
const CLUBS = ["a", "b"].map((digit) => digit.repeat(32));
const NOW = Date.parse("2026-12-25T12:00:00Z");
const taskOf = (club) => ({ game: "quiz", theme: "food", seed: `task--${club[0]}` });
const onPage = (action) => asPlayer(chosenPlayer(), action);

class World {
  members = [];
  games = [];
  /** Each hand-in that a club took: the member, and the game. */
  counted = [];
  /** Whose each of the browser's players is, once anyone has used it. */
  owners = new Map();
  isOnline = true;

  constructor() {
    newStorage();
    globalThis.fetch = async (url, { headers, body }) => {
      if (!this.isOnline) throw new TypeError("Failed to fetch");
      const member = this.members.find(({ key }) => headers.authorization === `Bearer ${key}`);
      const game = this.games[JSON.parse(body).token - 1];
      if (!member || member.isGone) return Response.json({ code: "wrong_key" }, { status: 403 });
      if (game.club && !url.includes(game.club))
        return Response.json({ code: "not_for_club" }, { status: 422 });
      this.counted.push([member, game]);
      return Response.json({ counted: true });
    };
  }

  memberOf = (person, club) =>
    this.members.find((it) => it.person === person && it.club === club && !it.isGone);

  /** Someone who means to play finds their own name, or else says that they are new. */
  sitDown(person) {
    const own = players().find(({ id }) => this.owners.get(id) === person);
    if ((this.owners.get(chosenPlayer()) ?? person) !== person)
      choosePlayer(own?.id ?? newPlayer());
  }

  play(person, puzzle, club) {
    this.sitDown(person);
    onPage(() => {
      const seat = club && liveSeat(keptClub(club));
      if (seat) clearForeignTries(club, [{ start: taskOf(club) }]);
      const board = savedGame(puzzle).read();
      if (board)
        return assert.equal(
          this.games[board.view.token - 1].person,
          person,
          "Sees another's board",
        );
      const token = `${this.games.push({ person, club, member: club && keptClub(club)?.seat?.id })}`;
      const view = { ...puzzle, token, look: { name: "Food" }, featured: !club };
      savedGame(puzzle).write({ view, at: Date.now(), state: "done" });
      this.owners.set(chosenPlayer(), person);
    });
  }

  /** They come to whatever page the last person left open. */
  arrive(person, claims, settle) {
    const known = onPage(() => recognise(claims));
    const answer = known.choices?.find(({ id }) => this.owners.get(id) === person)?.id ?? "new";
    const chosen = known.player ?? answer;
    const player = chosen === "new" ? newPlayer() : chosen;
    assert.equal(this.owners.get(player) ?? person, person, "Given another's player");
    asPlayer(player, settle);
    choosePlayer(player);
    this.owners.set(player, person);
  }

  /** A member gets a new key, as a link back gives them. */
  membership(person, club) {
    const member = this.memberOf(person, club) ?? { person, club, id: this.members.length + 1 };
    if (!member.key) this.members.push(member);
    this.keys = (this.keys ?? 0) + 1;
    member.key = `${this.keys}`.padStart(64, "0");
    return {
      id: club,
      name: "Club",
      theme: null,
      member: { id: member.id, name: person, key: member.key },
    };
  }

  join(person, club) {
    const isNew = !this.memberOf(person, club);
    const seat = this.membership(person, club);
    const claim = isNew ? { ...seat, member: { name: person } } : seat;
    this.arrive(person, [claim], () => adoptSeat(seat));
  }

  import(person, club) {
    const file = { months: {}, clubs: [this.membership(person, club)] };
    this.arrive(person, file.clubs, () => mergeHistory(file));
  }

  leave(person, club, isRemoved) {
    const member = this.memberOf(person, club);
    if (member) member.isGone = true;
    if (isRemoved || this.owners.get(chosenPlayer()) !== person) return;
    onPage(() => changeClub(club, (kept) => Object.assign(kept, { seat: undefined })));
  }

  forget() {
    const own = chosenPlayer();
    if (!this.owners.has(own)) return;
    choosePlayer(newPlayer());
    erasePlayer(own);
  }

  check() {
    for (const [member, game] of this.counted) {
      assert.equal(game.person, member.person, "Counted for another");
      if (game.club) assert.equal(game.member, member.id, "Homework from before joining");
    }
  }
}

test("no game is counted for anyone but whoever played it, and no member's is lost", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"], now: NOW });
  let [homework, dailies] = [0, 0];
  for (let seed = 1; seed <= 300; seed++) {
    const [roll, world] = [chance(seed), new World()];
    const daily = () => ({ game: ["word", "hangman"][roll(2)], theme: "food", date: today() });
    const events = [
      [3, (person) => world.play(person, daily())],
      [3, (person, club) => world.play(person, { ...taskOf(club), round: 0 }, club)],
      [4, (person, club) => world.join(person, club)],
      [1, (person, club) => world.import(person, club)],
      [2, (person, club) => world.leave(person, club, roll(2))],
      [1, () => choosePlayer(newPlayer())],
      [1, () => roll(4) === 0 && world.forget()],
    ].flatMap(([weight, event]) => Array(weight).fill(event));
    try {
      for (let step = 0; step < 40; step++) {
        events[roll(events.length)](PEOPLE[roll(4)], CLUBS[roll(2)]);
        world.isOnline = roll(4) > 0 || step === 39;
        await handIn();
        world.check();
      }
      for (const { id } of players()) {
        const seats = asPlayer(id, () => keptClubs().flatMap((club) => liveSeat(club) ?? []));
        const games = asPlayer(id, savedBoards).map(({ view }) => world.games[view.token - 1]);
        for (const seat of seats.filter(({ key }) =>
          world.members.some((it) => it.key === key && !it.isGone),
        ))
          for (const game of games.filter((game) => !game.club || game.member === seat.id))
            assert.ok(
              world.counted.some(([member, it]) => member.id === seat.id && it === game),
              "Not handed in",
            );
      }
    } catch (error) {
      assert.fail(`Seed ${seed}: ${error.message}`);
    }
    homework += world.counted.filter(([, game]) => game.club).length;
    dailies += world.counted.filter(([, game]) => !game.club).length;
  }
  assert.ok(homework > 300 && dailies > 300, `${homework} ${dailies}`);
});

test("someone alone is asked nothing, unless a game played under no name would count", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: NOW });
  const world = new World();
  const claim = (club) => [{ id: club, theme: null, member: { name: "ann" } }];
  assert.deepEqual(recognise(claim(CLUBS[0])), { player: 1 });
  world.play("Ann", { game: "word", theme: "food", date: today() });
  assert.deepEqual(recognise(claim(CLUBS[0])), { choices: [{ id: 1 }] });
  world.join("Ann", CLUBS[0]);
  assert.deepEqual(recognise(claim(CLUBS[1])), { player: 1 });
  assert.equal(players().length, 1);
});

test("release 2's storage is the first player's, and whoever had stepped out keeps their own", () => {
  const old = recorded(2, "storage");
  Object.assign(newStorage(), old);
  upgradeClubs();
  assert.deepEqual(players(), [
    { id: 1, name: "Eve" },
    { id: 2, name: "Dee" },
  ]);
  const [key, text] = Object.entries(old).find(([key]) => key.includes(":club:"));
  for (const name of Object.keys(old))
    assert.equal(localStorage[name], name === key ? undefined : old[name]);

  const {
    ownerKey,
    seats: [dee, eve],
  } = JSON.parse(text);
  const file = JSON.parse(exportFile());
  assert.deepEqual([file.owned_clubs[0].key, keptClubs()[0].seat], [ownerKey, eve]);
  asPlayer(2, () => {
    assert.deepEqual(savedBoards(), Object.values(dee.boards));
    assert.deepEqual(
      [months(), keptClubs()[0].seat.key, keptClubs()[0].ownerKey],
      [["2026-12"], dee.key, undefined],
    );
  });
});
