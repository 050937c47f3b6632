// Messages, for the eye and for screen readers.
import * as t from "#text/shell.ts";
import { button, byId, type Child, fill, h, set } from "../ui/dom.ts";

const SHOWN_MS = 3000;

/** A message that stays, and what can be done about it. */
export type Standing = [message: string, action?: Child];

let passing: HTMLElement | undefined;
let standing: HTMLElement | undefined;
let standingMessage: string | undefined;

/** Shows a passing message. With none, takes the last one away. */
export function notify(message?: string): void {
  passing?.remove();
  if (!message) return;
  const shown = h("p", { class: "passing" }, message);
  passing = byId("notice").appendChild(shown);
  setTimeout(() => shown.remove(), SHOWN_MS);
}

/** Shows a message above the game. Once closed, it stays away until it changes. */
export function stand([message, action]: Partial<Standing> = []): void {
  if (message === standingMessage) return;
  standingMessage = message;
  dismiss();
  if (!message) return;
  const close = set(button("✕", dismiss, "dismiss"), { "aria-label": t.dismiss });
  standing = h("p", { class: "standing" }, h("span", {}, message), action, close);
  byId("notice").append(standing);
  document.body.classList.add("noticed");
}

function dismiss(): void {
  if (standing?.contains(document.activeElement)) byId("stage").focus();
  standing?.remove();
  document.body.classList.remove("noticed");
}

/** Says something to screen readers alone. */
export function announce(message: string): void {
  fill(byId("spoken"), h("p", {}, message));
}
