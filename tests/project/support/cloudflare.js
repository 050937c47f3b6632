// As much of Cloudflare's API as wrangler needs for a deploy, on loopback, with SQLite for D1.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { DatabaseSync } from "node:sqlite";
import { buffer } from "node:stream/consumers";
import { dump, load } from "./sqlite.js";

/** What the account holds, besides its database. */
const HELD = [
  "versions",
  "deployments",
  "classes",
  "migrationTag",
  "assets",
  "observability",
  "workersDev",
  "schedules",
  "domains",
];

class Refusal extends Error {
  constructor(status, code, message) {
    super(message);
    Object.assign(this, { status, code });
  }
}

export class Cloudflare {
  accounts = [{ id: "a".repeat(32), name: "Home" }];
  subdomain = "example";
  takesUploadsWithoutSubdomain = false;
  /** The database, once it is created: its name, uuid and SQLite. */
  database;
  /** The Worker's versions, and the deployments that made one of them serve. Oldest first. */
  versions = [];
  deployments = [];
  /** Cloudflare has two codes for "no such Worker". */
  notFound = 10007;
  /** The Durable Objects' classes, and the tag of the last migration that made any. */
  classes = [];
  migrationTag;
  /** The hashes of the pages that have been uploaded. */
  assets = [];
  /** The script's settings, which belong to no version. */
  observability;
  workersDev;
  schedules;
  /** The account's custom domains, each with its hostname and the service that has it. */
  domains = [];
  /** The time, here and for the deploy. */
  now = "2026-12-25T12:00:00Z";
  /** Called with each request's method and path: before it is carried out, and after but before its reply. */
  onRequest;
  onDone;
  /** Requests whose method and path match this are refused. */
  forbidden;
  /** Requests that match this are carried out, but answered as if they had failed. */
  unanswered;
  /** Each change made to the account, in order. */
  changes = [];
  /** Every request, and those that were meant for another host or that this doesn't know. */
  requests = [];
  strays = [];
  #file;

  static async start() {
    const cloudflare = new Cloudflare();
    const server = createServer((request, response) => cloudflare.#respond(request, response));
    // It is also wrangler's proxy, so that nothing can reach a real host.
    server.on("connect", (request, socket) => {
      cloudflare.strays.push(`CONNECT ${request.url}`);
      socket.destroy();
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    cloudflare.url = `http://127.0.0.1:${server.address().port}`;
    return cloudflare;
  }

  /** All that the account holds, as plain data. */
  save() {
    const { sqlite, ...database } = this.database;
    const held = Object.fromEntries(HELD.map((name) => [name, this[name]]));
    return { ...structuredClone(held), database: { ...database, contents: dump(sqlite) } };
  }

  restore({ database: { contents, ...database }, ...held }) {
    Object.assign(this, structuredClone(held), {
      database: { ...database, sqlite: load(contents) },
    });
  }

  /** Adds a version, which does not serve yet. */
  addVersion(bindings) {
    const resources = { bindings, script: { etag: "etag" } };
    this.versions.push({ id: randomUUID(), resources, metadata: { created_on: this.#stamp() } });
    return this.versions.at(-1);
  }

  serve({ id }) {
    const versions = [{ version_id: id, percentage: 100 }];
    this.deployments.push({ id: randomUUID(), created_on: this.#stamp(), versions });
  }

  /** The time, a millisecond later at each call, so that events sort in order. */
  #stamp() {
    this.now = new Date(Date.parse(this.now) + 1).toISOString();
    return this.now;
  }

  binding(name) {
    return this.versions.at(-1)?.resources.bindings.find((binding) => binding.name === name);
  }

  async #respond(request, response) {
    const path = new URL(request.url, this.url).pathname.replace(/^\/accounts\/\w+/, "");
    const line = `${request.method} ${path}`;
    const bytes = await buffer(request);
    const body = new Response(bytes, { headers: request.headers });
    this.requests.push(line);
    response.setHeader("etag", createHash("md5").update(bytes).digest("hex"));
    try {
      this.onRequest?.(line);
      if (this.forbidden?.test(line)) throw new Refusal(403, 10023, "Not allowed");
      const result = await this.#answer(line, body);
      this.onDone?.(line);
      if (this.unanswered?.test(line)) throw new Refusal(403, 10023, "Not allowed to say");
      response.end(JSON.stringify({ success: true, errors: [], messages: [], result }));
    } catch ({ status = 400, code, message }) {
      response.statusCode = status;
      response.end(JSON.stringify({ success: false, errors: [{ code, message }] }));
    }
  }

  #answer(line, body) {
    const routes = { ...this.#accountRoutes, ...this.#databaseRoutes, ...this.#workerRoutes };
    for (const [pattern, answer] of Object.entries(routes)) {
      const match = line.match(`^${pattern.replaceAll("*", "([^/]+)")}$`);
      if (match) return answer(body, match.at(-1));
    }
    this.strays.push(line);
    throw new Refusal(404, 7003, `No route for ${line}`);
  }

  #accountRoutes = {
    "GET /accounts": () => this.accounts,
    "GET /memberships": () => this.accounts.map((account) => ({ account })),
    "GET /workers/domains": () => this.domains,
    "GET /workers/subdomain": () => {
      if (!this.subdomain) throw new Refusal(404, 10007, "No subdomain");
      return { subdomain: this.subdomain };
    },
    "PUT /workers/subdomain": async (body) => {
      if (body.headers.get("authorization") !== "Bearer test-token")
        throw new Refusal(401, 10000, "Who?");
      this.subdomain = (await body.json()).subdomain;
      this.changes.push("register subdomain");
      return { subdomain: this.subdomain };
    },
  };

  #databaseRoutes = {
    "GET /d1/database": () => (this.database ? [this.database] : []),
    "GET /d1/database/*": () => {
      if (!this.database) throw new Refusal(404, 7404, "No such database");
      return this.database;
    },
    "POST /d1/database": async (body) => {
      const { name, jurisdiction } = await body.json();
      this.changes.push("create database");
      this.database = {
        name,
        jurisdiction,
        uuid: randomUUID(),
        sqlite: new DatabaseSync(":memory:"),
      };
      return this.database;
    },
    // The real endpoint's splitter at its worst: it knows nothing of triggers.
    "POST /d1/database/*/query": async (body) => {
      const statements = (await body.json()).sql.split(";").filter((sql) => sql.trim());
      return statements.map((sql) => ({ results: this.database.sqlite.prepare(sql).all() }));
    },
    "PUT /file": async (body) => {
      this.#file = await body.text();
    },
    "POST /d1/database/*/import": async (body) => {
      const { action } = await body.json();
      if (action === "init") return { upload_url: `${this.url}/file`, filename: "file" };
      this.#import(this.#file);
      return { success: true, status: "complete", messages: [], result: { meta: { duration: 0 } } };
    },
  };

  #workerRoutes = {
    "GET /workers/services/*": () => {
      this.#needWorker();
      const script = {
        tag: "tag",
        last_deployed_from: "wrangler",
        migration_tag: this.migrationTag,
      };
      return { default_environment: { script } };
    },
    "GET /workers/workers/*": () => ({ subdomain: { enabled: true } }),
    "GET /workers/scripts/*/deployments": () => {
      this.#needWorker();
      return { deployments: this.deployments.toReversed().slice(0, 10) };
    },
    "GET /workers/scripts/*/versions": () => ({ items: this.versions.toReversed() }),
    "GET /workers/scripts/*/versions/*": (_, id) => this.versions.find((one) => one.id === id),
    "GET /workers/scripts/*/settings": () => this.#needWorker().resources,
    "GET /workers/scripts/*/secrets": () =>
      this.#needWorker().resources.bindings.filter(({ type }) => type === "secret_text"),
    "POST /workers/scripts/*/assets-upload-session": async (body) => {
      const hashes = Object.values((await body.json()).manifest).map(({ hash }) => hash);
      const missing = hashes.filter((hash) => !this.assets.includes(hash));
      return { jwt: "a.e30.c", buckets: missing.length > 0 ? [missing] : [] };
    },
    "POST /workers/assets/upload": async (body) => {
      this.assets.push(...(await body.formData()).keys());
      return { jwt: "a.e30.c" };
    },
    "PUT /workers/scripts/*": async (body) => {
      if (!this.takesUploadsWithoutSubdomain) this.#needSubdomain();
      const version = await this.#upload(body, { mayMigrate: true });
      this.serve(version);
      return version;
    },
    "POST /workers/scripts/*/versions": (body) => this.#upload(body),
    "POST /workers/scripts/*/deployments": async (body) => {
      this.serve({ id: (await body.json()).versions[0].version_id });
      return {};
    },
    "PATCH /workers/scripts/*/script-settings": async (body) => {
      this.observability = (await body.json()).observability;
      return {};
    },
    "POST /workers/scripts/*/subdomain": async (body) => {
      this.workersDev = await body.json();
      return this.workersDev;
    },
    "PUT /workers/scripts/*/schedules": async (body) => {
      this.#needSubdomain();
      this.schedules = await body.json();
      return {};
    },
    "POST /workers/scripts/*/domains/changeset": () => ({ added: [], updated: [] }),
    "PUT /workers/scripts/*/domains/records": async (body) => {
      const { origins } = await body.json();
      this.domains = origins.map(({ hostname }) => ({ hostname, service: "daydeck" }));
      return {};
    },
    "GET /zones": () => [{ id: "zone" }],
    "GET /zones/*/workers/routes": () => [],
  };

  #needWorker() {
    if (this.versions.length === 0) throw new Refusal(404, this.notFound, "No such Worker");
    return this.versions.at(-1);
  }

  #needSubdomain() {
    if (!this.subdomain) throw new Refusal(403, 10063, "You need a workers.dev subdomain");
  }

  #import(sql) {
    try {
      this.database.sqlite.exec(`BEGIN; ${sql} COMMIT;`);
      this.changes.push("migrate");
    } catch (error) {
      this.database.sqlite.exec("ROLLBACK");
      throw error;
    }
  }

  /** Only an upload that serves at once may migrate, and only from the last tag. */
  #migrateObjects({ old_tag, new_tag, steps }, mayMigrate) {
    const added = steps.flatMap((step) => step.new_sqlite_classes ?? []);
    if (
      !mayMigrate ||
      old_tag !== this.migrationTag ||
      added.some((name) => this.classes.includes(name))
    )
      throw new Refusal(400, 10079, "That migration can't be applied");
    this.classes.push(...added);
    this.migrationTag = new_tag;
  }

  async #upload(body, { mayMigrate = false } = {}) {
    const {
      bindings,
      keep_bindings = [],
      migrations,
    } = JSON.parse((await body.formData()).get("metadata"));
    if (migrations) this.#migrateObjects(migrations, mayMigrate);
    if (bindings.some(({ class_name }) => class_name && !this.classes.includes(class_name)))
      throw new Refusal(400, 10061, "A binding names a class that no migration has made");
    const sent = bindings.map((one) => (one.type === "inherit" ? this.binding(one.name) : one));
    const kept = (this.versions.at(-1)?.resources.bindings ?? []).filter(
      ({ type, name }) => keep_bindings.includes(type) && !sent.some((one) => one.name === name),
    );
    const hasSecret = bindings.some(({ name, text }) => name === "PUZZLE_SECRET" && text);
    this.changes.push(hasSecret ? "upload with secret" : "upload");
    const version = this.addVersion([...sent, ...kept]);
    return { ...version, deployment_id: version.id };
  }
}
