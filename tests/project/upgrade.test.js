// Whole deploys of a made-up edition. plan.test.js has the many cases of dates and edits.
import assert from "node:assert/strict";
import { describe } from "node:test";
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
const env = { SITE_URL: SITE_URL.text };

function serveReleaseOne(cloudflare) {
  const version = cloudflare.addVersion([SECRET, FIRST_DAY, SITE_URL]);
  cloudflare.serve(version);
  return version;
}

function assertBegin(cloudflare, editions, date) {
  assert.equal(cloudflare.deployments.at(-1).versions[0].version_id, cloudflare.versions.at(-1).id);
  for (const name of editions) {
    assert.deepEqual(cloudflare.binding(name), { name, type: "plain_text", text: date });
  }
}

describe("a new edition", { concurrency: 2 }, () => {
  scenario(
    "keeps its date on any machine, after a rollback and a rebuild",
    async (checkout, cloudflare, t) => {
      const releaseOne = serveReleaseOne(cloudflare);
      const editions = checkout.addEdition();
      checkout.write(BACKUP, RELEASE_1_BACKUP);
      // It is the 26th at UTC+14.
      checkout.setTime("2026-12-25T12:00:00Z");
      const output = await assertDeploys(checkout, ["create database", "migrate", "upload"]);
      assert.match(output, /New words begin on 2026-12-27.*Keep a fresh copy/s);
      assertBegin(cloudflare, editions, "2026-12-27");

      const other = clone(cloudflare, t);
      other.addEdition();
      other.setTime("2027-02-01T12:00:00Z");
      cloudflare.serve(releaseOne);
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
      await assertDeploys(rebuilt, ["create database", "migrate", "upload with secret"], { env });
      assertBegin(elsewhere, editions, "2026-12-27");
      assert.deepEqual(
        elsewhere.versions[0].resources.bindings.filter(({ type }) => type === "secret_text"),
        [SECRET],
      );
    },
  );

  scenario(
    "has a date only once it has served, wherever a deploy is cut",
    async (checkout, cloudflare) => {
      serveReleaseOne(cloudflare);
      const editions = checkout.addEdition();
      const cutAt = (time, request, changes) => {
        checkout.setTime(time);
        cloudflare.forbidden = request;
        return assertStops(checkout, /Not allowed/, changes);
      };
      await cutAt("2027-01-01T12:00:00Z", /import/, ["create database"]);
      await cutAt("2027-01-10T12:00:00Z", /POST .*deployments/, ["migrate", "upload"]);
      await cutAt("2027-01-20T12:00:00Z", /schedules/, ["upload"]);
      assertBegin(cloudflare, editions, "2027-01-22");

      checkout.setTime("2027-01-30T12:00:00Z");
      cloudflare.forbidden = undefined;
      await assertDeploys(checkout, ["upload"]);
      assertBegin(cloudflare, editions, "2027-01-22");
    },
  );

  scenario("moves on a day if its date opens during the upload", async (checkout, cloudflare) => {
    serveReleaseOne(cloudflare);
    const editions = checkout.addEdition();
    checkout.setTime("2026-12-25T09:00:00Z");
    cloudflare.onRequest = (line) => {
      if (!line.endsWith("assets-upload-session")) return;
      checkout.setTime("2026-12-25T10:01:00Z");
      cloudflare.onRequest = undefined;
    };
    await assertDeploys(checkout, ["create database", "migrate", "upload", "upload"]);
    assertBegin(cloudflare, editions, "2026-12-27");
  });

  scenario(
    "is still to come on a site rebuilt from release 1's backup",
    async (checkout, cloudflare) => {
      const editions = checkout.addEdition();
      checkout.write(BACKUP, RELEASE_1_BACKUP);
      checkout.edit("content/themes/food.tsv", /$/, "zabaione\tThe host's own card\n");
      await assertStops(checkout, /release 1's in content\/themes\/food\.tsv.*--accept-changes/s);
      assert.equal(checkout.read(BACKUP), RELEASE_1_BACKUP);

      const options = { args: ["--accept-changes"], env };
      await assertDeploys(checkout, ["create database", "migrate", "upload with secret"], options);
      assertBegin(cloudflare, editions, "2026-12-27");
    },
  );
});
