// The tarball, installed outside the checkout and run with no Rust on the path.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { WORDS_DECK } from "../../web/api/limits.ts";
import { HOST_KEY, startSite } from "../support/site.js";
import { Cloudflare } from "./support/cloudflare.js";

const root = fs.mkdtempSync(join(tmpdir(), "daydeck-package-"));
const site = join(root, "The Gazette");
const TARBALL = `daydeck-${JSON.parse(fs.readFileSync("package.json", "utf8")).version}.tgz`;
after(() => fs.rmSync(root, { recursive: true }));

/** Node, npm and a shell, and nothing else. */
const tools = join(root, "tools");
const env = {
  ...process.env,
  PATH: tools,
  // CI may not make a first deploy.
  CI: "false",
  WRANGLER_HIDE_BANNER: "true",
  npm_config_prefer_offline: "true",
};
const run = async (cwd, [command, ...args], more) =>
  (await promisify(execFile)(command, args, { cwd, env: { ...env, ...more } })).stdout;
const edit = (name, ...change) =>
  fs.writeFileSync(join(site, name), fs.readFileSync(join(site, name), "utf8").replace(...change));

before(async () => {
  fs.mkdirSync(tools);
  for (const name of ["node", "npm", "npx", "sh"]) {
    const found = [dirname(process.execPath), ...process.env.PATH.split(":")]
      .map((it) => join(it, name))
      .find(fs.existsSync);
    fs.symlinkSync(found, join(tools, name));
  }
  execFileSync("node", ["scripts/tasks/package.ts", "--pack-destination", root]);
  await run(root, ["npm", "install", "--no-audit", `./${TARBALL}`]);
  await run(root, ["npx", "daydeck", "init", "The Gazette"]);
  for (const name of ["node_modules", TARBALL]) fs.rmSync(join(root, name), { recursive: true });
});

test("a new site's folder has only the host's own things, and the package", () => {
  const own = [
    ".gitignore",
    TARBALL,
    "icon.png",
    "package-lock.json",
    "package.json",
    "words.txt",
    "wrangler.toml",
  ];
  assert.deepEqual(
    fs
      .readdirSync(site)
      .filter((name) => name !== "node_modules")
      .sort(),
    own,
  );
});

test("a new site's folder points to nothing outside itself", () => {
  const read = (name) => JSON.parse(fs.readFileSync(join(site, name), "utf8"));
  assert.equal(read("package.json").dependencies.daydeck, `file:${TARBALL}`);
  const { resolved } = read("package-lock.json").packages["node_modules/daydeck"];
  assert.equal(resolved, `file:${TARBALL}`);
});

test("npm start serves the host's words, under their name", async () => {
  edit("wrangler.toml", "My puzzles", "The Gazette");
  const ports = ["--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0"];
  const task = spawn("npm", ["start", "--", ...ports], { cwd: site, env, detached: true });
  const ended = once(task, "exit");
  let output = "";
  try {
    await new Promise((ready, fail) => {
      for (const stream of [task.stdout, task.stderr])
        stream.on("data", (text) => {
          output += text;
          if (/of your words|could not be saved/.test(output)) ready();
        });
      ended.then(() => fail(new Error(output)));
    });
    assert.match(output, /has 40 of your words, for: word, hangman, quiz, crossword, groups/);
    const [, url] = output.match(/Ready on (http:[\d/.:]+)/);
    assert.match(await (await fetch(`${url}/de/quiz`)).text(), /<title>The Gazette Quiz/);
    const { first_day: date } = await (await fetch(`${url}/api/decks/${WORDS_DECK}`)).json();
    const view = await fetch(`${url}/api/games`, {
      method: "POST",
      body: JSON.stringify({ game: "word", date }),
    });
    assert.equal((await view.json()).theme, WORDS_DECK);
  } finally {
    process.kill(-task.pid);
    await ended;
  }
});

test("one deploy puts the words online, and the next carries over only what the file changed", async (t) => {
  const [cloudflare, live] = [
    await Cloudflare.start(),
    await startSite({ vars: { WORDS: "words.txt" } }),
  ];
  t.after(() => live.close());
  fs.mkdirSync(join(site, ".secrets"));
  fs.writeFileSync(join(site, ".secrets/the-gazette-host-key.txt"), HOST_KEY);
  const deploy = () =>
    run(site, ["npm", "run", "deploy"], {
      CLOUDFLARE_API_BASE_URL: cloudflare.url,
      CLOUDFLARE_API_TOKEN: "test-token",
      XDG_CONFIG_HOME: join(root, "home"),
      HTTPS_PROXY: cloudflare.url,
      SITE_URL: live.url,
    });
  await deploy();
  assert.deepEqual(cloudflare.changes.splice(0), [
    "create database",
    "migrate",
    "upload with secret",
  ]);
  assert.equal(cloudflare.database.name, "the-gazette");
  const secret = cloudflare.binding("PUZZLE_SECRET").text;

  const { key } = (await live.post("/api/host/words", {}, { authorization: `Bearer ${HOST_KEY}` }))
    .body;
  const headers = { authorization: `Bearer ${key}` };
  const body = JSON.stringify({
    revision: 1,
    change: [{ id: 1, front: "kettle", back: "Mended in the editor" }],
  });
  await live.request(`/api/decks/${WORDS_DECK}`, { method: "PATCH", headers, body });
  edit("words.txt", "Deep spoon", "Big spoon");
  edit("words.txt", /^whisk.*/m, "tongs\tThey grip hot food\tIn the kitchen");
  await deploy();
  const { cards } = (await live.get(`/api/decks/${WORDS_DECK}/cards`, headers)).body;
  assert.deepEqual(
    [...cards.slice(0, 3), cards.at(-1)].map(({ id, back }) => `${id} ${back}`),
    [
      "1 Mended in the editor",
      "2 Big spoon for serving soup",
      "4 A cook ties it on",
      "41 They grip hot food",
    ],
  );

  // A checkout's settings move over whole.
  fs.writeFileSync(
    join(site, "wrangler.toml"),
    fs.readFileSync("wrangler.toml", "utf8").replaceAll('"daydeck"', '"the-gazette"'),
  );
  edit("wrangler.toml", /^FIRST_DAY.*/m, `FIRST_DAY = "${cloudflare.binding("FIRST_DAY").text}"`);
  await deploy();
  assert.deepEqual(
    [cloudflare.changes, cloudflare.binding("PUZZLE_SECRET").text],
    [["upload", "upload"], secret],
  );
  assert.deepEqual(cloudflare.strays, []);
});
