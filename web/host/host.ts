// The page at /host: asks for the host's key, and then shows their dashboard.
import "../ui/page.css";
import "./host.css";
import * as t from "#text/host.ts";
import type { Failure } from "../api/client.ts";
import { CREATING } from "../api/site.ts";
import { hostKey } from "../store/host-key.ts";
import { button, byId, type Child, fill, h } from "../ui/dom.ts";
import { field, load, statusLine } from "../ui/forms.ts";
import { hostApi } from "./api.ts";
import { dashboard } from "./dashboard.ts";
import { attempt } from "./entries.ts";

const content = byId("content");

/** The key is kept only once the Worker has taken it. */
async function enter(key: string): Promise<Child[]> {
  // A header can't carry other characters, and the request would fail as if offline.
  if (!/^[ -~]+$/.test(key)) throw new Error(t.thatIsNotTheHosts);
  const api = hostApi(key);
  const overview = await api.overview();
  hostKey.write({ key });
  const leave = h(
    "p",
    { class: "quiet" },
    t.thisBrowserKeepsYourKey,
    " ",
    button(t.forgetTheKey, forget, "link"),
  );
  return [CREATING === "host" && waysToCreate(), ...dashboard(api, overview), leave];
}

/** Whoever was sent here for the key needs to hear that it has worked. */
function waysToCreate(): HTMLElement {
  const link = (href: string, text: string) => h("a", { href }, text);
  return h(
    "p",
    {},
    ...t.withYourKeyThisBrowser(
      link("/decks", t.decksNote),
      link("/clubs", t.clubs),
      link("/live", t.liveRounds),
    ),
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
  const code = (text: string) => h("code", { translate: "no" }, text);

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
    h("p", {}, t.thisPageIsForWhoever),
    field(t.theHostsKey, input),
    h("button", { class: "button primary" }, t.open),
    status,
    h(
      "p",
      { class: "quiet" },
      ...t.theDeploySavedItInTheFolder(
        code(".secrets"),
        code("npm start"),
        code("HOST_KEY"),
        code(".dev.vars"),
      ),
    ),
  );
}

async function open(): Promise<Child[]> {
  const key = hostKey.read()?.key;
  if (!key) return [keyForm()];
  return enter(key).catch((error: Failure) => {
    if (error.code !== "wrong_key") throw error;
    hostKey.remove();
    return [keyForm(h("p", { class: "warning" }, t.theKeyHasBeen))];
  });
}

load(content, open);
// A key that is entered or forgotten in one tab is so in every other.
addEventListener("storage", () => {
  const isAsking = !!content.querySelector(".gate");
  if (hostKey.read() && isAsking) load(content, open);
  else if (!hostKey.read() && !isAsking) forget();
});
