// The page at /host: asks for the host's key, and then shows their desk.
import "../styles/page.css";
import "./host.css";
import type { Failure } from "../api/client.ts";
import { ignoreSecondTaps } from "../decks/double-taps.ts";
import { button, byId, type Child, fill, h } from "../lib/dom.ts";
import { field, load, statusLine } from "../lib/forms.ts";
import { CREATING } from "../lib/site.ts";
import { openPage } from "../shell/page.ts";
import { hostKey } from "../store/host-key.ts";
import { hostApi } from "./api.ts";
import { desk } from "./desk.ts";
import { attempt } from "./entries.ts";

const content = byId("content");

/** The key is kept only once the Worker has taken it. */
async function enter(key: string): Promise<Child[]> {
  // A header can't carry other characters, and the request would fail as if offline.
  if (!/^[ -~]+$/.test(key)) throw new Error("That is not the host's key.");
  const api = hostApi(key);
  const overview = await api.overview();
  hostKey.write({ key });
  const leave = h(
    "p",
    { class: "quiet" },
    "This browser keeps your key. ",
    button("Forget the key", forget, "link"),
  );
  return [CREATING === "host" && waysToCreate(), ...desk(api, overview), leave];
}

/** Whoever was sent here for the key needs to hear that it has worked. */
function waysToCreate(): HTMLElement {
  const link = (href: string, text: string) => h("a", { href }, text);
  const ways = [link("/decks", "decks"), ", ", link("/clubs", "clubs"), " and "];
  return h(
    "p",
    {},
    "With your key, this browser can make ",
    ...ways,
    link("/live", "live rounds"),
    ".",
  );
}

function forget(): void {
  hostKey.remove();
  fill(content, keyForm());
  byId("heading").focus();
}

function keyForm(news?: Child): HTMLElement {
  const input = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const status = fill(statusLine(), news);
  const code = (text: string) => h("code", {}, text);

  function onsubmit(event: Event): void {
    event.preventDefault();
    attempt(status, async () => {
      // The whole line from .dev.vars will do.
      fill(content, ...(await enter(input.value.trim().replace(/^HOST_KEY=/, ""))));
      byId("heading").focus();
    });
  }

  return h(
    "form",
    { class: "card stack gate", onsubmit },
    h("p", {}, "This page is for whoever runs the site."),
    field("The host’s key", input),
    h("button", { class: "button primary" }, "Open"),
    status,
    h(
      "p",
      { class: "quiet" },
      "The deploy saved it in the ",
      code(".secrets"),
      " folder. Under ",
      code("npm start"),
      " it is ",
      code("HOST_KEY"),
      " in ",
      code(".dev.vars"),
      ".",
    ),
  );
}

async function open(): Promise<Child[]> {
  const key = hostKey.read()?.key;
  if (!key) return [keyForm()];
  return enter(key).catch((error: Failure) => {
    if (error.code !== "wrong_key") throw error;
    hostKey.remove();
    return [keyForm(h("p", { class: "warning" }, "The key has been changed. Enter the new one."))];
  });
}

openPage();
ignoreSecondTaps();
load(content, open);
// A key that is entered or forgotten in one tab is so in every other.
addEventListener("storage", () => {
  const isAsking = !!content.querySelector(".gate");
  if (hostKey.read() && isAsking) load(content, open);
  else if (!hostKey.read() && !isAsking) forget();
});
