// The page at /sync: getting a code, entering one, and looking after it.
import "../ui/page.css";
import "./sync.css";
import * as t from "#text/sync.ts";
import { forgetMe, lastSynced, notSyncedYet, switchPlayer } from "#text/ui.ts";
import type { Failure } from "../api/client.ts";
import { local } from "../api/paths.ts";
import { formatMoment } from "../i18n/dates.ts";
import { isShared, thisPlayer } from "../store/players.ts";
import { applySettings } from "../store/settings.ts";
import { pagePlayer } from "../store/storage.ts";
import { type Link, whenAskedToSend } from "../store/sync-link.ts";
import { actor, card, form } from "../ui/acting.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { inFours } from "../ui/codes.ts";
import { button, byId, type Child, fill, h, set } from "../ui/dom.ts";
import { field, statusLine } from "../ui/forms.ts";
import { keepThisPageOffline } from "../ui/offline.ts";
import { labelOf, openForgetMe, openPlayers } from "../ui/players.ts";
import { qrCode } from "../ui/qr.ts";
import { copy } from "../ui/share.ts";
import { linkOf } from "./code.ts";
import { Exchange } from "./exchange.ts";
import { joinWith } from "./joining.ts";

const exchange = new Exchange(pagePlayer(), () => applySettings());
const { status, does } = actor();
const [news, state] = [h("div", { class: "stack", role: "status" }), h("div", { class: "stack" })];
const box = h("input", {
  required: true,
  autocomplete: "off",
  autocapitalize: "characters",
  spellcheck: "false",
  placeholder: "0000-0000-0000-0000-0000",
});
const entry = form(t.link, () => join(box.value, true), field(t.syncCode, box));
/** Not at first, since the screen may be a classroom's. */
let isCodeShown = false;

/** Does something, and then shows how things stand, whether or not it went through. */
function act(action: () => Promise<unknown>, done?: string): () => Promise<void> {
  const acting = does(async () => {
    fill(news);
    await action().catch(explain).finally(draw);
    fill(news, done && h("p", { class: "sync-news" }, done));
  });
  return async () => {
    const wasPressed = document.activeElement !== document.body;
    await acting();
    const said = [news, status].find((it) => it.firstChild);
    if (wasPressed && said) set(said, { tabindex: -1 }).focus();
  };
}

/** What the site says of its database is about decks. */
function explain(failure: Failure): never {
  throw failure.reason?.startsWith("database_") ? new Error(t.syncIsDown) : failure;
}

async function join(text: string, isTyped: boolean): Promise<void> {
  const player = await joinWith(text, isTyped).catch(explain);
  if (!player) return;
  if (player !== pagePlayer()) return location.replace(local("/"));
  box.value = "";
  applySettings();
  draw();
  const play = h("a", { class: "button primary", href: "/" }, t.playTodaysPuzzles);
  fill(news, h("p", { class: "sync-news" }, t.itIsLinked), play);
  play.focus();
}

function begin(): Promise<void> {
  isCodeShown = true;
  return exchange.begin();
}

function invitation(link: Link | undefined): Child[] {
  const isEntering = !!link || new URLSearchParams(location.search).has("enter");
  const cards = [
    card(
      t.firstDevice,
      h("p", {}, t.oneCodeKeeps),
      button(t.getMyCode, act(begin), "button primary"),
      !isEntering && status,
      h("p", { class: "quiet" }, t.siteCannotRead),
    ),
    card(t.alreadyHaveACode, entry),
  ];
  return [
    link && h("p", { class: "warning" }, t.syncHasStopped),
    ...(isEntering ? [...cards.reverse(), status] : cards),
  ];
}

function codeOf({ code }: Link): HTMLElement {
  const copied = statusLine();
  return h(
    "div",
    { class: "sync-code" },
    h("p", {}, t.scanOrType),
    qrCode(linkOf(code)),
    h("output", { "aria-label": t.yourCode, translate: "no" }, inFours(code)),
    h(
      "div",
      { class: "fields" },
      button(t.copyCode, () => copy(inFours(code), copied)),
      button(t.copyLink, () => copy(linkOf(code), copied)),
    ),
    copied,
    h("p", { class: "warning" }, t.anyoneWithTheCode),
  );
}

function standing(link: Link): Child[] {
  const show = () => {
    isCodeShown = true;
    draw();
    set(state.querySelector("output") as HTMLElement, { tabindex: -1 }).focus();
  };
  const leave = async () => {
    await exchange.sync(false).catch(() => {});
    exchange.leave();
  };
  const when = link.syncedAt ? lastSynced(formatMoment(link.syncedAt)) : notSyncedYet;
  return [
    card(
      link.etag ? t.syncIsOn : t.syncIsWaiting,
      h(
        "p",
        { class: "sync-when" },
        h("span", { class: "quiet" }, when),
        button(
          t.syncNow,
          act(() => exchange.sync()),
          "link",
        ),
      ),
      status,
      // A code is of no use until the site has its copy.
      !!link.etag && (isCodeShown ? codeOf(link) : button(t.showMyCode, show, "button primary")),
    ),
    h(
      "details",
      {},
      h("summary", {}, t.manage),
      h(
        "div",
        { class: "stack" },
        h("p", {}, t.changingCutsOff),
        askTwice(t.changeTheCode, t.reallyChange, act(begin, t.codeWasChanged)),
        h("p", {}, t.erasingStops),
        askTwice(
          t.eraseMyCopy,
          t.reallyErase,
          act(() => exchange.erase(), t.copyWasErased),
        ),
        h("p", {}, t.stoppingKeeps),
        button(t.stopOnThisDevice, act(leave, t.stoppedHere)),
        h("p", {}, t.forgettingErases),
        button(forgetMe, openForgetMe),
        card(t.useAnotherCode, entry),
      ),
    ),
  ];
}

function draw(): void {
  const { link } = exchange;
  const [wasOpen, focused] = [state.querySelector("details")?.open, document.activeElement];
  fill(
    state,
    isShared() &&
      h(
        "p",
        { class: "sync-when" },
        t.playingAs(labelOf(thisPlayer())),
        button(switchPlayer, openPlayers, "link"),
      ),
    ...(link && !link.isGone ? standing(link) : invitation(link)),
  );
  state.querySelector("details")?.toggleAttribute("open", !!wasOpen);
  if (focused === box) box.focus();
}

function followLink(): Promise<void> {
  const { hash } = location;
  // Off the address bar, where the next person at this computer would find it.
  history.replaceState(null, "", location.pathname + location.search);
  return does(() => join(hash, false))();
}

fill(byId("sync"), news, state);
draw();
if (location.hash) followLink();
else if (exchange.link) act(() => exchange.sync())();
addEventListener("hashchange", followLink);
addEventListener("storage", ({ key }) => key?.includes("sync:") && draw());
whenAskedToSend(() => exchange.sync(false));
keepThisPageOffline();
