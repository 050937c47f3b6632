// The deploy task and the real wrangler, against a stand-in for Cloudflare's API.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { describe } from "node:test";
import {
  assertDeploys,
  assertStops,
  BACKUP,
  clone,
  FIRST_DAY,
  HOST_KEY_FILE,
  SECRET,
  scenario,
} from "./support/scenario.js";

const ORIGIN = "https://daydeck.example.workers.dev";
/** For a live site that has no record of its cards. */
const NO_RECORD = ["--accept-changes"];

function addDomain(checkout, domain = "words.example.com") {
  checkout.edit("wrangler.toml", /$/, `[[routes]]\npattern = "${domain}"\ncustom_domain = true\n`);
}

function column(cloudflare, sql) {
  return cloudflare.database.sqlite.prepare(sql).all().flatMap(Object.values);
}

const STOPS = {
  "nobody is logged in": {
    env: { CLOUDFLARE_API_TOKEN: undefined },
    reason: /npm run wrangler -- login/,
  },
  "there are several accounts": {
    arrange: ({ cloudflare }) => cloudflare.accounts.push({ id: "b".repeat(32), name: "School" }),
    reason: /set CLOUDFLARE_ACCOUNT_ID.*`School`: `b{32}`/s,
  },
  "Cloudflare won't say whether the site exists": {
    forbidden: /deployments/,
    reason: /can't tell whether/,
  },
  "Cloudflare won't list the secrets": {
    live: [FIRST_DAY],
    forbidden: /secrets/,
    reason: /secret list.*failed/,
  },
  "the live FIRST_DAY differs": {
    live: [SECRET, { ...FIRST_DAY, text: "2025-06-01" }],
    reason: /2026-01-01 in wrangler\.toml but 2025-06-01 on the live site/,
  },
  "the live site is kept in the EU, and the settings don't say so": {
    live: [SECRET, FIRST_DAY, { name: "JURISDICTION", type: "plain_text", text: "eu" }],
    reason: /JURISDICTION is "" in wrangler\.toml but "eu"/,
  },
  "the live secret is a plain variable": {
    live: [{ ...SECRET, type: "plain_text" }, FIRST_DAY],
    reason: /plain variable/,
  },
  "another Worker has the name": { live: [], reason: /doesn't look like Daydeck/ },
  "CI would make the secret": {
    env: { CI: "true" },
    reason: /lost with this CI runner\. Make the first deploy from your own machine/,
  },
  "there is no terminal, and the custom domain is not yet the Worker's": {
    arrange: addDomain,
    reason: /doesn't have words\.example\.com yet/,
  },
  "CI has a terminal, and a second custom domain is another Worker's": {
    arrange(checkout) {
      addDomain(checkout);
      addDomain(checkout, "blog.example.com");
      checkout.cloudflare.domains = [
        { hostname: "words.example.com", service: "daydeck" },
        { hostname: "blog.example.com", service: "blog" },
      ];
    },
    env: { CI: "true" },
    atTerminal: true,
    reason: /doesn't have blog\.example\.com yet/,
  },
  "Cloudflare won't list the Worker's domains": {
    arrange: addDomain,
    forbidden: /GET \/workers\/domains/,
    reason: /can't tell which domains/,
  },
  "FIRST_DAY is no date": {
    arrange: (checkout) => checkout.edit("wrangler.toml", FIRST_DAY.text, "2026-02-30"),
    reason: /must be a date/,
  },
  "an edition's date is no date": {
    arrange: (checkout) => checkout.edit("wrangler.toml", "[vars]", '[vars]\nEDITION_2 = "soon"'),
    reason: /EDITION_2 in wrangler\.toml must be a date/,
  },
  "CREATING is neither open nor host": {
    arrange: (checkout) => checkout.edit("wrangler.toml", /^CREATING = .*/m, 'CREATING = "me"'),
    reason: /CREATING in wrangler\.toml must be "open" or "host", not "me"/,
  },
  "the host's key is in wrangler.toml": {
    arrange: (checkout) => checkout.edit("wrangler.toml", "[vars]", '[vars]\nHOST_KEY = "mine"'),
    reason: /HOST_KEY is a secret/,
  },
  "SITE_URL is no origin": { env: { SITE_URL: "example.org" }, reason: /must be an origin/ },
  "--dry-run is misspelt": { args: ["--dryrun"], reason: /Unknown option/ },
};

describe("npm run deploy", { concurrency: 2 }, () => {
  scenario("rehearses with no account or network", async (checkout, cloudflare) => {
    const options = { args: ["--dry-run"], env: { CLOUDFLARE_API_TOKEN: undefined } };
    assert.match(await assertDeploys(checkout, [], options), /env\.DB \(daydeck\)/);
    assert.deepEqual(cloudflare.requests, []);
    assert.ok(!checkout.has(".secrets"));
  });

  scenario("sets a site up, and later upgrades it", async (checkout, cloudflare, t) => {
    const config = checkout.read("wrangler.toml");
    cloudflare.notFound = 10090;
    const first = await assertDeploys(checkout, [
      "create database",
      "migrate",
      "upload with secret",
      "upload",
    ]);
    const { PUZZLE_SECRET: secret } = JSON.parse(checkout.read(BACKUP));
    assert.match(secret, /^[0-9a-f]{64}$/);
    assert.equal(cloudflare.binding("PUZZLE_SECRET").text, secret);
    assert.equal(statSync(checkout.path(BACKUP)).mode & 0o777, 0o600);
    const hostKey = cloudflare.binding("HOST_KEY");
    assert.match(hostKey.text, /^[0-9a-f]{64}$/);
    assert.deepEqual(
      [hostKey.type, checkout.read(HOST_KEY_FILE)],
      ["secret_text", `${hostKey.text}\n`],
    );
    assert.equal(statSync(checkout.path(HOST_KEY_FILE)).mode & 0o777, 0o600);
    assert.ok(!first.includes(secret) && !first.includes(hostKey.text));
    assert.ok(first.includes(`live at ${ORIGIN}`));
    assert.equal(checkout.read("public/index.html"), ORIGIN);
    assert.equal(cloudflare.binding("DB").database_id, cloudflare.database.uuid);
    assert.deepEqual(
      column(cloudflare, "SELECT name FROM d1_migrations"),
      readdirSync("migrations").sort(),
    );
    assert.ok(column(cloudflare, "SELECT type FROM sqlite_schema").includes("trigger"));
    assert.equal(checkout.read("wrangler.toml"), config);

    // An upgrade from CI, which has no backup and has never seen the address.
    const other = clone(cloudflare, t);
    other.write("migrations/9999_new.sql", "CREATE TABLE added (id TEXT);");
    assert.match(
      await assertDeploys(other, ["migrate", "upload"], { env: { CI: "true" } }),
      /no backup of it here/,
    );
    assert.equal(cloudflare.binding("PUZZLE_SECRET").text, secret);
    assert.deepEqual(cloudflare.binding("HOST_KEY"), hostKey);
    assert.equal(other.read("public/index.html"), ORIGIN);
    assert.equal(column(cloudflare, "SELECT name FROM d1_migrations").at(-1), "9999_new.sql");
    assert.ok(!other.has(".secrets"));
    assert.equal(cloudflare.observability.redact_query_string, true);
  });

  scenario("keeps the database in the EU, a restored one too", async (checkout, cloudflare) => {
    checkout.edit("wrangler.toml", 'JURISDICTION = ""', 'JURISDICTION = "eu"');
    await assertDeploys(checkout, ["create database", "migrate", "upload with secret", "upload"]);
    assert.deepEqual(
      [cloudflare.database.jurisdiction, cloudflare.binding("JURISDICTION").text],
      ["eu", "eu"],
    );
    cloudflare.database.jurisdiction = undefined;
    await assertStops(checkout, /the database "daydeck" is not kept there/);
  });

  scenario("resumes a first deploy with its backed-up secret", async (checkout, cloudflare) => {
    const editions = checkout.addEdition();
    cloudflare.subdomain = undefined;
    await assertStops(checkout, /register a workers\.dev subdomain/, [
      "create database",
      "migrate",
    ]);
    const secret = JSON.parse(checkout.read(BACKUP)).PUZZLE_SECRET;

    // A custom domain is known before the upload, which Cloudflare takes only with a subdomain.
    addDomain(checkout);
    await assertDeploys(checkout, ["register subdomain", "upload with secret"], {
      atTerminal: true,
    });
    assert.equal(JSON.parse(checkout.read(BACKUP)).PUZZLE_SECRET, secret);
    assert.equal(cloudflare.binding("PUZZLE_SECRET").text, secret);
    assert.equal(checkout.read("public/index.html"), "https://words.example.com");
    // It is still a new site, with the newest edition from its first day.
    for (const name of editions) {
      assert.deepEqual(cloudflare.binding(name), { name, type: "plain_text", text: "0001-01-01" });
    }
  });

  scenario(
    "finishes a Worker with no deployments or subdomain, but its domain",
    async (checkout, cloudflare) => {
      cloudflare.addVersion([]);
      cloudflare.domains = [{ hostname: "words.example.com", service: "daydeck" }];
      cloudflare.subdomain = undefined;
      // This time it is the cron trigger that Cloudflare refuses.
      cloudflare.takesUploadsWithoutSubdomain = true;
      addDomain(checkout);
      await assertDeploys(checkout, [
        "create database",
        "migrate",
        "upload with secret",
        "register subdomain",
        "upload with secret",
      ]);
    },
  );

  scenario("keeps a rolled-back secret, and obeys SITE_URL", async (checkout, cloudflare) => {
    cloudflare.serve(cloudflare.addVersion([FIRST_DAY]));
    cloudflare.addVersion([FIRST_DAY, SECRET]);
    checkout.write(BACKUP, JSON.stringify({ PUZZLE_SECRET: "x".repeat(64) }));
    const env = { SITE_URL: "https://play.example.org/" };
    await assertDeploys(checkout, ["create database", "migrate", "upload"], {
      env,
      args: NO_RECORD,
    });
    assert.deepEqual(cloudflare.binding("PUZZLE_SECRET"), SECRET);
    assert.equal(checkout.read("public/index.html"), "https://play.example.org");
  });

  scenario(
    "gives an older site a host's key, once its home deck exists",
    async (checkout, cloudflare) => {
      const id = "d".repeat(32);
      cloudflare.serve(cloudflare.addVersion([FIRST_DAY, SECRET]));
      checkout.edit("wrangler.toml", 'HOME_THEME = ""', `HOME_THEME = "${id}"`);
      const options = { env: { SITE_URL: ORIGIN }, args: NO_RECORD };
      await assertStops(checkout, /has no such deck/, ["create database", "migrate"], options);
      cloudflare.database.sqlite.exec(
        `INSERT INTO decks (id, key_hash, name, first_day, format, outline, bytes)
       VALUES ('${id}', '', 'Ours', '2026-01-01', 2, '', 0)`,
      );
      await assertDeploys(checkout, ["upload"], options);
      assert.equal(cloudflare.binding("HOST_KEY").text, checkout.read(HOST_KEY_FILE).trim());
      assert.deepEqual(cloudflare.binding("PUZZLE_SECRET"), SECRET);
    },
  );

  scenario("uploads no code after a failed migration", async (checkout) => {
    checkout.write("migrations/9999_broken.sql", "DROP TABLE missing;");
    await assertStops(checkout, /no such table: missing/, ["create database"]);
  });

  scenario("neither uploads, replaces nor shows a damaged backup", async (checkout) => {
    checkout.write(BACKUP, "cut-off-secret");
    const output = await assertStops(checkout, /Repair it/);
    assert.ok(!output.includes("cut-off"));
    assert.equal(checkout.read(BACKUP), "cut-off-secret");
  });

  for (const [when, { arrange, live, forbidden, reason, ...options }] of Object.entries(STOPS)) {
    scenario(`changes nothing when ${when}`, async (checkout, cloudflare) => {
      arrange?.(checkout);
      if (live) cloudflare.serve(cloudflare.addVersion(live));
      cloudflare.forbidden = forbidden;
      await assertStops(checkout, reason, [], options);
      assert.ok(!checkout.has(".secrets"));
    });
  }
});
