// For the pages that make a deck, a club or a room, which a host may keep to themselves.
import * as t from "#text/ui.ts";
import type { Failure } from "../api/client.ts";
import { call } from "../api/keyed.ts";
import { hostKey, mayCreate } from "../store/host-key.ts";
import { h, set } from "./dom.ts";
import { errorLine } from "./forms.ts";

/** Posts a request that makes something, with the host's key if this browser has it. */
export function create<T>(path: string, body: object): Promise<T> {
  return call("POST", path, hostKey.read()?.key, body);
}

/** Like `errorLine`, but a refusal from `create` also shows the host the way in. */
export function whyNotCreated(error: unknown): HTMLElement {
  return (error as Failure).code === "host_only" ? refusal() : errorLine(error);
}

/** Goes above a form, so that nobody fills it in only to be refused. */
export function creatingNotice(): HTMLElement {
  const notice = hostOnly("warning");
  const update = () => set(notice, { hidden: mayCreate() });
  addEventListener("storage", update);
  return update();
}

/** It must not go on refusing once the key has been entered in the other tab. */
function refusal(): HTMLElement {
  const line = hostOnly("error");
  const refused = hostKey.read()?.key;
  addEventListener("storage", () => {
    const key = hostKey.read()?.key;
    if (key && key !== refused) line.replaceWith(h("p", {}, t.yourKeyIsInTry));
  });
  return line;
}

/** The link opens a new tab, so that what was typed here stays. */
function hostOnly(kind: string): HTMLElement {
  const link = h("a", { href: "/host", target: "_blank" }, t.enterYourKey);
  return h("p", { class: kind }, ...t.onThisSiteOnly(link));
}
