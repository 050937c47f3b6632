// Which draft is open in the editor, and the list of the others. Opening one never loses another.
import * as t from "#text/decks.ts";
import { describeDeck } from "../store/known-decks.ts";
import type { OwnedDeck } from "../store/my-decks.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { button, byId, fill, h } from "../ui/dom.ts";
import { contentsOf } from "./api.ts";
import {
  asNewDeck,
  blankDraft,
  cardsOf,
  type Draft,
  draftOfDeck,
  hasWork,
  type Target,
} from "./draft/draft.ts";
import { settingsOf } from "./draft/settings.ts";
import * as store from "./draft/store.ts";
import { type Editor, editor, titleOf } from "./editor/editor.ts";
import { type PinnedCard, pinnedCards } from "./saving/pins.ts";

type Saved = (deck: OwnedDeck, action: Target["action"] | "new", unpinned: PinnedCard[]) => void;

export function workbench(saved: Saved) {
  let current: Editor | undefined;
  /** The new deck's draft, while another is open in its place. */
  let waiting: string | undefined;

  function open(draft: Draft, id = store.newDraftId()): Editor {
    if (current && !current.draft.target && draft.target) waiting = current.id;
    current?.keep();
    current?.end();
    const action = draft.target?.action ?? "new";
    const opened: Editor = editor(id, draft, {
      saved(deck, unpinned) {
        // The deck's key is kept before the draft that holds it goes.
        saved(deck, action, unpinned);
        if (action === "edit") opened.keep();
        // The page gets shorter as the editor empties, which would carry the news out of sight.
        else discard().then(() => byId("mine").scrollIntoView());
      },
      setAside: (old) => store.keepDraft(store.newDraftId(), old).then(listOthers),
      lock(isLocked) {
        byId("others").inert = byId("decks").inert = isLocked;
      },
      close: () => close().then(focus),
      discard: () => discard().then(focus),
      reopen() {
        open(draft, id).keep();
        focus();
      },
    });
    current = opened;
    store.noteOpenHere(id);
    fill(byId("editor"), opened.element);
    listOthers();
    return opened;
  }

  function focus(): void {
    current?.heading.focus();
  }

  async function reopen(id: string | undefined): Promise<void> {
    const here = store.newDraftId();
    const draft = id && (await store.takeDraft(id, here));
    open(draft || blankDraft(), here);
  }

  function close(): Promise<void> {
    const id = waiting;
    waiting = undefined;
    return reopen(id);
  }

  function discard(): Promise<void> {
    current?.end();
    if (current) store.dropDraft(current.id);
    return close();
  }

  async function listOthers(): Promise<void> {
    const others = (await store.allDrafts()).filter(([id]) => id !== current?.id);
    const heading = h("h2", {}, t.unsavedWork);
    fill(byId("others"), heading, ...others.map(([id, draft]) => item(id, draft)));
    byId("others").hidden = others.length === 0;
  }

  function item(id: string, draft: Draft): HTMLElement {
    const cards = cardsOf(draft);
    const start = cards.slice(0, 3).map((card) => card.front.slice(0, 30));
    const drop = () => store.dropDraft(id).then(listOthers).then(focus);
    return h(
      "div",
      { class: "draft stack" },
      h("b", { dir: "auto" }, (!draft.target && draft.name) || titleOf(draft)),
      h("p", { class: "quiet" }, [t.cardCount(cards.length), ...start].join(" · ")),
      h(
        "div",
        { class: "fields" },
        button(t.continueLabel, () => reopen(id).then(focus)),
        askTwice(t.discard, t.reallyDiscard, drop),
      ),
    );
  }

  /** Opens a saved deck, where its owner left off if there is such a draft. */
  async function work(deck: OwnedDeck, action: Target["action"]): Promise<void> {
    const isWanted = ({ target }: Draft) => target?.id === deck.id && target.action === action;
    if (current && isWanted(current.draft)) return focus();
    const [id] = (await store.allDrafts()).find(([, draft]) => isWanted(draft)) ?? [];
    if (id) return reopen(id).then(focus);
    const { name, revision, ...rest } = await describeDeck(deck.id);
    const settings = settingsOf(rest);
    const draft =
      action === "edit"
        ? draftOfDeck({ ...deck, name, settings }, await contentsOf(deck))
        : blankDraft({ ...deck, name, settings, action, revision, pins: [] });
    if (draft.target?.action === "replace")
      draft.target.pinned = await pinnedCards(draft, draft.target);
    if (!current?.isLocked()) open(draft).heading.focus();
  }

  /** Closes the editor of a deck that is gone. Unsaved work stays, and can become a new deck. */
  async function leave(deck: string): Promise<void> {
    if (current?.draft.target?.id === deck && !hasWork(current.draft)) await close();
  }

  /** Takes a deck's key out of every draft. Unsaved work stays, as the start of a new deck. */
  async function disown(deck: string): Promise<void> {
    if (current?.draft.target?.id === deck) await close();
    for (const [id, draft] of await store.allDrafts())
      if (draft.target?.id === deck) await store.keepDraft(id, asNewDeck(draft));
    await listOthers();
  }

  function takeFile(file: File): void {
    if (current?.isLocked()) return;
    current?.takeFile(file);
  }

  addEventListener("online", () => current?.resume());
  addEventListener("visibilitychange", () => (document.hidden ? current?.keep() : listOthers()));
  addEventListener("beforeunload", (event) => {
    current?.keep();
    if (current?.isKept() === false) event.preventDefault();
  });
  reopen(store.lastOpenHere());
  return { work, leave, disown, takeFile };
}
