// Whole upgrades from release 2, and to a made-up edition. plan.test.js has the many cases of dates and edits,
// and interrupted.test.js cuts the real upgrade off at each step.
import assert from "node:assert/strict";
import { describe } from "node:test";
import { experimental_readRawConfig } from "wrangler";
import { Cloudflare } from "./support/cloudflare.js";
import { MIGRATIONS, ORIGIN, serveReleaseTwo, storeRelease } from "./support/old-site.js";
import { assertDeploys, assertStops, BACKUP, clone, SECRET, scenario } from "./support/scenario.js";

const RELEASE_1_BACKUP = JSON.stringify({ PUZZLE_SECRET: SECRET.text });
const UPLOAD = /^PUT \/workers\/scripts\/daydeck$/;
const env = { SITE_URL: ORIGIN };

function assertBegin(cloudflare, editions, date) {
  assert.equal(cloudflare.deployments.at(-1).versions[0].version_id, cloudflare.versions.at(-1).id);
  for (const name of editions) {
    assert.deepEqual(cloudflare.binding(name), { name, type: "plain_text", text: date });
  }
}

describe("an upgrade", { concurrency: 2 }, () => {
  scenario(
    "with every migration to make stops where Cloudflare refuses, and can be run again",
    async (checkout, cloudflare) => {
      const releaseTwo = serveReleaseTwo(cloudflare);
      const sqlite = storeRelease(cloudflare, 1);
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
      await cutAt("10", { forbidden: UPLOAD }, ["migrate"]);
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
