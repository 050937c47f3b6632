// Finding a deck or club from a link that someone sent. Clubs are in no list, so this is the way to one.
import * as t from "#text/host.ts";
import { type Failure, send } from "../api/client.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { fill, h } from "../ui/dom.ts";
import { errorLine, field, statusLine } from "../ui/forms.ts";
import type { HostApi } from "./api.ts";
import { attempt } from "./entries.ts";

/** A deck's or a club's, but no part of a longer key. */
const ID = /(?<![\da-f])[\da-f]{32}(?![\da-f])/;

interface Found {
  kind: string;
  name: string;
  remove(): Promise<unknown>;
}

export function removeByLink(api: HostApi, changed: (news: string) => Promise<void>): HTMLElement {
  const input = h("input", { required: true, autocomplete: "off", autocapitalize: "none" });
  const result = statusLine();

  async function find(link: string): Promise<Found> {
    const [id] = ID.exec(link) ?? [];
    if (!id) throw new Error(t.thatLinkNamesNo);
    const deck = await nameAt(`decks/${id}`, "unknown_theme");
    if (deck) return { kind: "deck", name: deck, remove: () => api.removeDeck(id) };
    const club = await nameAt(`clubs/${id}`, "unknown_club");
    if (club) return { kind: "club", name: club, remove: () => api.removeClub(id) };
    throw new Error(t.theSiteHasNo);
  }

  function offer({ kind, name, remove }: Found): HTMLElement {
    const [status, title] = [statusLine(), h("b", {}, h("bdi", {}, name))];
    const carryOut = () =>
      attempt(status, async () => {
        await remove();
        input.value = "";
        fill(result);
        input.focus();
        await changed(t.removedName(name));
      });
    return h(
      "div",
      { class: "entry" },
      h("p", {}, ...(kind === "deck" ? t.theDeck(title) : t.theClub(title))),
      askTwice(t.remove, t.removeForGood, carryOut),
      status,
    );
  }

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    const link = input.value;
    fill(result, t.oneMoment);
    const answer = await find(link).then(offer, errorLine);
    if (input.value === link) fill(result, answer);
  }

  return h(
    "form",
    { class: "stack", onsubmit, oninput: () => fill(result) },
    field(t.aLinkToADeck, input),
    h("button", { class: "button" }, t.findIt),
    result,
  );
}

async function nameAt(path: string, codeIfNone: string): Promise<string | undefined> {
  try {
    return (await send<{ name: string }>(path)).name;
  } catch (error) {
    if ((error as Failure).code !== codeIfNone) throw error;
    return undefined;
  }
}
