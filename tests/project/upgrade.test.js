// Whole upgrades from release 2, and to a made-up edition. plan.test.js has the many cases of dates and edits.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { describe } from "node:test";
import { experimental_readRawConfig } from "wrangler";
import { recorded } from "../support/releases.js";
import { Cloudflare } from "./support/cloudflare.js";
import {
  assertDeploys,
  assertStops,
  BACKUP,
  clone,
  FIRST_DAY,
  SECRET,
  scenario,
} from "./support/scenario.js";

const SITE_URL = {
  name: "SITE_URL",
  type: "plain_text",
  text: "https://daydeck.example.workers.dev",
};
const RELEASE_1_BACKUP = JSON.stringify({ PUZZLE_SECRET: SECRET.text });
const MIGRATIONS = readdirSync("migrations").sort();
const UPLOAD = /^PUT \/workers\/scripts\/daydeck$/;
const env = { SITE_URL: SITE_URL.text };

function serveReleaseTwo(cloudflare) {
  const variables = JSON.parse(readFileSync("tests/samples/release-2/variables.json", "utf8"));
  const record = Object.entries(variables).map(([name, text]) => ({
    name,
    type: "plain_text",
    text,
  }));
  const version = cloudflare.addVersion([SECRET, FIRST_DAY, SITE_URL, ...record]);
  cloudflare.serve(version);
  return version;
}

function assertBegin(cloudflare, editions, date) {
  assert.equal(cloudflare.deployments.at(-1).versions[0].version_id, cloudflare.versions.at(-1).id);
  for (const name of editions) {
    assert.deepEqual(cloudflare.binding(name), { name, type: "plain_text", text: date });
  }
}

/** Release 1's database, with what it had stored. */
function storeReleaseOne(cloudflare) {
  const sqlite = new DatabaseSync(":memory:");
  sqlite.exec("CREATE TABLE d1_migrations (id INTEGER PRIMARY KEY, name TEXT UNIQUE)");
  for (const name of MIGRATIONS.slice(0, 2)) {
    sqlite.exec(readFileSync(`migrations/${name}`, "utf8"));
    sqlite.prepare("INSERT INTO d1_migrations (name) VALUES (?)").run(name);
  }
  for (const [table, rows] of Object.entries(recorded(1, "database"))) {
    const columns = Object.keys(rows[0]);
    const insert = sqlite.prepare(
      `REPLACE INTO ${table} (${columns}) VALUES (${columns.map(() => "?")})`,
    );
    for (const row of rows) insert.run(...Object.values(row));
  }
  cloudflare.database = { name: "daydeck", uuid: crypto.randomUUID(), sqlite };
  return sqlite;
}

describe("an upgrade", { concurrency: 2 }, () => {
  scenario(
    "with every migration to make can be cut at each step, and run again",
    async (checkout, cloudflare) => {
      const releaseTwo = serveReleaseTwo(cloudflare);
      const sqlite = storeReleaseOne(cloudflare);
      const stored = () =>
        [
          "SELECT id, key_hash, outline FROM decks",
          "SELECT * FROM deck_chunks",
          "SELECT * FROM tallies",
        ].map((sql) => sqlite.prepare(sql).all());
      const before = stored();
      const applied = () =>
        sqlite
          .prepare("SELECT name FROM d1_migrations")
          .all()
          .map(({ name }) => name);
      const editions = checkout.addEdition().slice(1);
      const cutAt = (day, cut, changes) => {
        checkout.setTime(`2027-01-${day}T12:00:00Z`);
        Object.assign(cloudflare, { forbidden: undefined, unanswered: undefined }, cut);
        return assertStops(checkout, /Not allowed/, changes);
      };

      await cutAt("01", { forbidden: /import/ }, []);
      assert.deepEqual(applied(), MIGRATIONS.slice(0, 2));
      await cutAt("05", { forbidden: /assets-upload/ }, ["migrate"]);
      await cutAt("10", { forbidden: UPLOAD }, []);
      assert.deepEqual(
        [applied(), cloudflare.versions, cloudflare.classes],
        [MIGRATIONS, [releaseTwo], []],
      );

      // The upload brings the code, the Durable Objects and the date together, heard of or not.
      await cutAt("20", { unanswered: UPLOAD }, ["upload"]);
      assertBegin(cloudflare, editions, "2027-01-22");
      await cutAt("25", { forbidden: /schedules/ }, ["upload"]);
      cloudflare.forbidden = undefined;
      await assertDeploys(checkout, ["upload"]);

      assertBegin(cloudflare, editions, "2027-01-22");
      const { bindings } = experimental_readRawConfig({ config: "wrangler.toml" }).rawConfig
        .durable_objects;
      assert.deepEqual(
        cloudflare.classes.toSorted(),
        bindings.map(({ class_name }) => class_name).sort(),
      );
      assert.deepEqual([stored(), cloudflare.binding("PUZZLE_SECRET")], [before, SECRET]);
    },
  );

  scenario(
    "keeps an edition's date on any machine, after a rollback and a rebuild",
    async (checkout, cloudflare, t) => {
      const releaseTwo = serveReleaseTwo(cloudflare);
      const editions = checkout.addEdition().slice(1);
      checkout.write(BACKUP, RELEASE_1_BACKUP);
      // It is the 26th at UTC+14, and later than release 2's upload.
      checkout.setTime("2026-12-25T13:00:00Z");
      const output = await assertDeploys(checkout, ["create database", "migrate", "upload"]);
      assert.match(output, /New words begin on 2026-12-27.*Keep a fresh copy/s);
      assertBegin(cloudflare, editions, "2026-12-27");

      const other = clone(cloudflare, t);
      other.addEdition();
      other.setTime("2027-02-01T12:00:00Z");
      cloudflare.serve(releaseTwo);
      await assertDeploys(other, ["upload"]);
      assertBegin(cloudflare, editions, "2026-12-27");

      // The record has been to Cloudflare and back, and knows the made-up card.
      other.edit("content/themes/animals.tsv", "A made-up card", "An undated edit");
      await assertStops(
        other,
        /deploy's in content\/themes\/animals\.tsv\.\nDate each edit 2027-02-03/,
      );

      const elsewhere = await Cloudflare.start();
      const rebuilt = clone(elsewhere, t);
      rebuilt.addEdition();
      rebuilt.write(BACKUP, checkout.read(BACKUP));
      rebuilt.setTime("2027-03-01T12:00:00Z");
      await assertDeploys(rebuilt, ["create database", "migrate", "upload with secret"], {
        env: { ...env, CI: "true" },
      });
      assertBegin(elsewhere, editions, "2026-12-27");
      assert.deepEqual(elsewhere.binding("PUZZLE_SECRET"), SECRET);
    },
  );

  scenario(
    "dates an edition only once it has served, though a version was uploaded",
    async (checkout, cloudflare) => {
      serveReleaseTwo(cloudflare);
      await assertDeploys(checkout, ["create database", "migrate", "upload"]);
      const newest = checkout.addEdition().slice(-1);
      checkout.setTime("2027-01-10T12:00:00Z");
      cloudflare.forbidden = /POST .*deployments/;
      await assertStops(checkout, /Not allowed/, ["upload"]);

      checkout.setTime("2027-01-20T12:00:00Z");
      cloudflare.forbidden = undefined;
      await assertDeploys(checkout, ["upload"]);
      assertBegin(cloudflare, newest, "2027-01-22");
    },
  );

  scenario(
    "moves an edition on a day if its date opens during the upload",
    async (checkout, cloudflare) => {
      serveReleaseTwo(cloudflare);
      const editions = checkout.addEdition().slice(1);
      checkout.setTime("2026-12-25T09:00:00Z");
      cloudflare.onRequest = (line) => {
        if (!line.endsWith("assets-upload-session")) return;
        checkout.setTime("2026-12-25T10:01:00Z");
        cloudflare.onRequest = undefined;
      };
      await assertDeploys(checkout, ["create database", "migrate", "upload", "upload"]);
      assertBegin(cloudflare, editions, "2026-12-27");
    },
  );

  scenario(
    "leaves the edition to come on a site rebuilt from release 1's backup",
    async (checkout, cloudflare) => {
      const editions = checkout.addEdition().slice(1);
      checkout.write(BACKUP, RELEASE_1_BACKUP);

      await assertStops(checkout, /no record.*--accept-changes/s);
      assert.equal(checkout.read(BACKUP), RELEASE_1_BACKUP);

      const options = { args: ["--accept-changes"], env };
      await assertDeploys(checkout, ["create database", "migrate", "upload with secret"], options);
      assertBegin(cloudflare, editions, "2026-12-27");
    },
  );
});
