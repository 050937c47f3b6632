// The deploy's choice of dates, and what it refuses, with no Cloudflare.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { firstFreeDate } from "../../scripts/deploy/dates.ts";
import { fromVariables, toVariables } from "../../scripts/deploy/dealing.ts";
import { plan } from "../../scripts/deploy/plan.ts";
import { parseTheme, readReadyMade, readThemes } from "../../scripts/lib/theme-files.ts";

const FIRST_DAY = "2026-01-01";
const [MARCH, APRIL, MAY, JUNE] = ["03", "04", "05", "06"].map((month) => `2026-${month}-01`);
/** Lines are parted by semicolons here, and fields by commas. */
const PETS = "#name,Pets;#group,Furry;cat,Purrs,1;dog,Barks,1";
const SECOND = `${PETS};newt,Swims,2,e2`;
const THIRD = `${SECOND};toad,Hops,2,e3`;

/** Deploys when `freeDate` is the first that may change, and returns what the next deploy reads. */
function deploy(past, freeDate, files, wish = {}) {
  const themes = Object.entries(typeof files === "string" ? { pets: files } : files).map(
    ([id, text]) => parseTheme(id, text.replaceAll(";", "\n").replaceAll(",", "\t")),
  );
  const next = plan({ firstDay: FIRST_DAY, editions: {}, themes, ...wish }, past, freeDate);
  return fromVariables(toVariables(next), FIRST_DAY);
}

const live = (files) => deploy(undefined, MARCH, files);

test("a date is free until ten minutes before it begins at UTC+14", () => {
  const freeAt = (time) => firstFreeDate(Date.parse(`2026-12-31T${time}Z`));
  assert.deepEqual(["00:00", "09:49:59", "09:50", "10:00", "23:59"].map(freeAt), [
    "2027-01-01",
    "2027-01-01",
    "2027-01-02",
    "2027-01-02",
    "2027-01-02",
  ]);
});

describe("an edition's date", () => {
  const upgraded = deploy(live(PETS), APRIL, SECOND);
  const written = (date) => ({ editions: { EDITION_2: date } });

  test("is the start on a new site, unless the host says otherwise", () => {
    assert.deepEqual(live(THIRD).editions, { EDITION_2: "0001-01-01", EDITION_3: "0001-01-01" });
    const chosen = deploy(undefined, MAY, THIRD, written(MARCH));
    assert.deepEqual(chosen.editions, { EDITION_2: MARCH, EDITION_3: MARCH });
  });

  test("is the first free date on a live site, for good", () => {
    assert.deepEqual(upgraded.editions, { EDITION_2: APRIL });
    assert.deepEqual(deploy(upgraded, MAY, THIRD).editions, { EDITION_2: APRIL, EDITION_3: MAY });
    assert.deepEqual(deploy(live(PETS), MAY, THIRD).editions, { EDITION_2: MAY, EDITION_3: MAY });
  });

  test("is the host's where that changes no open date", () => {
    const postponed = deploy(upgraded, APRIL, THIRD, written(JUNE));
    assert.deepEqual(postponed.editions, { EDITION_2: JUNE, EDITION_3: JUNE });
    assert.equal(deploy(postponed, MAY, THIRD).editions.EDITION_2, JUNE);
    assert.equal(deploy(postponed, MAY, THIRD, written(MAY)).editions.EDITION_2, MAY);
    assert.equal(deploy(upgraded, JUNE, SECOND, written(APRIL)).editions.EDITION_2, APRIL);
    assert.equal(
      deploy(live(SECOND), MAY, SECOND, written(FIRST_DAY)).editions.EDITION_2,
      FIRST_DAY,
    );
  });

  test("is refused where it would", () => {
    assert.throws(
      () => deploy(live(PETS), MAY, SECOND, written("2026-04-30")),
      /make it 2026-05-01 or later/,
    );
    for (const date of [MARCH, JUNE]) {
      assert.throws(
        () => deploy(upgraded, "2026-04-02", SECOND, written(date)),
        /began on 2026-04-01/,
      );
    }
    const meant = deploy(upgraded, MAY, SECOND, { ...written(MARCH), acceptChanges: true });
    assert.equal(meant.editions.EDITION_2, MARCH);
  });

  test("must be in order, and of an edition that the checkout has", () => {
    const editions = { EDITION_2: JUNE, EDITION_3: MAY };
    assert.throws(
      () => deploy(undefined, MARCH, THIRD, { editions }),
      /EDITION_3 .* not be before/,
    );
    assert.throws(
      () => deploy(undefined, MARCH, SECOND, { editions }),
      /sets EDITION_3.*only EDITION_2/,
    );
  });

  test("bars an older checkout once it has opened", () => {
    assert.deepEqual(deploy(upgraded, APRIL, PETS).editions, {});
    assert.throws(() => deploy(upgraded, MAY, PETS), /this checkout is older/);
  });

  test("is no use to a rebuilt site without its FIRST_DAY", () => {
    assert.throws(
      () => deploy(upgraded, MAY, SECOND, { firstDay: MARCH }),
      /the site's was 2026-01-01/,
    );
  });
});

describe("a host's edit, deployed when May is the first free date,", () => {
  const PLANNED = `${PETS};newt,Swims,${APRIL};toad,Hops,${JUNE}`;
  const harmless = {
    "line order": [PETS, "#group,Furry;dog,Barks,1;cat,Purrs,1;#name,Pets"],
    "a theme's look": [PETS, `${PETS.replace("Pets", "Companions")};#hue,20`],
    "line endings and spaces": [PETS, `\uFEFF${PETS.replaceAll(";", " \r;")};`],
    "groups and levels on edition 1": [PETS, "#group,Loud;cat,Purrs;dog,Barks,3"],
    "a card from May": [PETS, `${PETS};newt,Swims,${MAY}`],
    "a clue rewritten from May": [PETS, `cat,Purrs;dog,Barks,1,,${MAY};dog,Woofs,1,${MAY}`],
    "a theme from May": [PETS, { pets: PETS, farm: `#since,${MAY};cow,Moos` }],
    "a theme until May": [PETS, `${PETS};#until,${MAY}`],
    "nothing, after a dated edit has opened": [PLANNED, PLANNED],
    "a card that has not opened": [PLANNED, PLANNED.replace("Hops", "Croaks")],
    "a card retired before the first day": [`${PETS};newt,Swims,,2025-06-01`, PETS],
  };
  const harmful = {
    "an undated card": [PETS, `${PETS};newt,Swims`],
    "a card dated a day too early": [PETS, `${PETS};newt,Swims,2026-04-30`],
    "a removed card": [PETS, "cat,Purrs"],
    "a clue": [PETS, PETS.replace("Barks", "Woofs")],
    "a card that came and went in the past": [PETS, `${PETS};newt,Swims,${MARCH},${APRIL}`],
    "a removed card that was retired long ago": [`${PETS};newt,Swims,,2026-01-02`, PETS],
    "a card that has opened since the last deploy": [PLANNED, PLANNED.replace("Swims", "Dives")],
    "the date of such a card": [PLANNED, PLANNED.replace(APRIL, "2026-04-02")],
    "a level on edition 2": [SECOND, SECOND.replace("Barks,1", "Barks,3")],
    "a group on edition 2": [SECOND, SECOND.replace(";dog", ";#group,Loud;dog")],
    "a card added to an edition that has begun": [SECOND, `${SECOND};toad,Hops,e2`],
    "an undated theme": [{ farm: "cow,Moos" }, { farm: "cow,Moos", pets: PETS }],
    "a deleted theme": [{ farm: "cow,Moos", pets: PETS }, { farm: "cow,Moos" }],
    "a theme retired in the past": [PETS, `${PETS};#until,${APRIL}`],
  };

  for (const [what, [before, after]] of Object.entries(harmless)) {
    test(`passes if it is of ${what}`, () => {
      const next = deploy(live(before), MAY, after);
      assert.doesNotThrow(() => deploy(next, "2030-01-01", after));
    });
  }

  for (const [what, [before, after]] of Object.entries(harmful)) {
    test(`is refused, unless it is meant, if it is of ${what}`, () => {
      const advice = /in content\/themes\/pets\.tsv\.\nDate each edit 2026-05-01 or later.*"since"/;
      assert.throws(() => deploy(live(before), MAY, after), advice);
      const accepted = deploy(live(before), MAY, after, { acceptChanges: true });
      assert.doesNotThrow(() => deploy(accepted, JUNE, after));
    });
  }

  test("passes whatever it is before the first day", () => {
    assert.doesNotThrow(() => deploy(deploy(undefined, "2025-12-01", PETS), FIRST_DAY, "cow,Moos"));
  });
});

describe("the shipped content", () => {
  const wish = { firstDay: FIRST_DAY, editions: {}, themes: [...readThemes(), ...readReadyMade()] };
  const variables = JSON.parse(readFileSync("tests/samples/release-2/variables.json", "utf8"));
  const upgraded = plan(wish, fromVariables(variables, FIRST_DAY), "2027-03-01");

  test("upgrades release 2 with no change to an open date", () => {
    assert.deepEqual(upgraded.editions, { EDITION_2: JUNE, EDITION_3: "2027-03-01" });
  });

  test("is refused on a site with no record, unless the host accepts that", () => {
    const unrecorded = fromVariables({}, FIRST_DAY);
    assert.throws(() => plan(wish, unrecorded, MARCH), /no record.*--accept-changes/s);
    assert.equal(
      plan({ ...wish, acceptChanges: true }, unrecorded, MARCH).editions.EDITION_2,
      MARCH,
    );
  });

  test("can gain a board, a fixed date or wrong options only where no open date changes", () => {
    const after = (id, edit) => {
      const themes = structuredClone(wish.themes);
      edit(themes.find((theme) => theme.id === id));
      return () => plan({ ...wish, themes }, upgraded, "2027-04-01");
    };
    const addBoard = (since) => (set) => set.cards.push({ ...set.cards[0], word: "new", since });
    assert.doesNotThrow(after("groups/sea.toml", addBoard("2027-04-01")));
    assert.throws(after("groups/sea.toml", addBoard("")), /content\/groups\/sea\.toml/);
    assert.throws(
      after("sea", (theme) => theme.dates.push("03-05")),
      /themes\/sea\.tsv/,
    );
    const reword = (theme) =>
      Object.assign(
        theme.cards.find((it) => it.wrong),
        { wrong: "ant, bee, cow" },
      );
    assert.throws(after("sea", reword), /themes\/sea\.tsv/);
  });
});

test("a record of a year of daily edits is split into variables that Cloudflare takes", () => {
  const dates = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2026, 3, 1 + day)));
  const cards = dates.map(
    (date, day) => `word${day},Clue ${day},${date.toISOString().slice(0, 10)}`,
  );
  const file = [PETS, ...cards].join(";");
  const pieces = Object.values(toVariables(live(file)));
  assert.ok(pieces.length > 1 && pieces.every((piece) => Buffer.byteLength(piece) <= 5000));
  const edited = file.replace("Clue 364", "Another");
  assert.doesNotThrow(() => deploy(live(file), "2027-03-31", edited));
  assert.throws(() => deploy(live(file), "2027-04-01", edited), /pets/);
  assert.ok(toVariables(deploy(live(file), "2027-04-01", file)).DEALT_1.length < 200);
});
