// Firefox and WebKit behind the same few verbs. Clicks and keys are real input in both.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/setup/engines.js";

const PATIENCE_MS = 60_000;
/** WebDriver's code for the key. */
const ENTER = "\uE007";

/** Waits until `read` gives something true, and returns that. */
export async function until(what, read) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

/** Its driver waits for ever on a browser that was slow to start, as it is when first installed. */
export function startWebKit() {
  return launchWebKit().catch(launchWebKit).catch(launchWebKit);
}

async function launchWebKit() {
  const port = await freePort();
  // As the leader of a group, it can be ended together with its browser.
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", detached: true });
  const quit = () => process.kill(-driver.pid);
  async function send(method, path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit: ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  let session;
  try {
    await until("WebKit's driver", () => send("GET", "/status").catch(() => undefined));
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    quit();
    throw error;
  }
  const command = (path, body) => send("POST", `${session}/${path}`, body);
  return {
    open: (url) => command("url", { url }),
    run: (script, ...args) =>
      command("execute/sync", { script: `return (${script})(...arguments)`, args }),
    async click(selector) {
      const [id] = Object.values(
        await command("element", { using: "css selector", value: selector }),
      );
      await command(`element/${id}/click`, {});
    },
    type(text) {
      const strokes = [...text.replaceAll("\n", ENTER)].flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return command("actions", { actions: [{ type: "key", id: "keys", actions: strokes }] });
    },
    close: () => send("DELETE", session).finally(quit),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
