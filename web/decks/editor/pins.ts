// Choosing the card for a coming date's word or hangman. A pin is saved as soon as it is made.
import * as t from "#text/decks.ts";
import { RULES } from "../../api/games.ts";
import type { GameId, Pin, PinChange } from "../../api/types.ts";
import { GAME_IDS, GAMES } from "../../games/registry.ts";
import { addDays, formatDate } from "../../i18n/dates.ts";
import { closeDialog, openDialog } from "../../ui/dialog.ts";
import { button, fill, h, set } from "../../ui/dom.ts";
import { errorLine, field, menu, statusLine } from "../../ui/forms.ts";
import { patchDeck } from "../api.ts";
import { cardsOf, type Draft, type Target } from "../draft/draft.ts";
import { isEdited, type Row } from "../draft/rows.ts";
import { catchUp } from "../saving/edits.ts";
import { cardFor, type PinnedCard } from "../saving/pins.ts";
import { codeOf, patiently } from "../saving/retry.ts";

const PINNABLE = GAME_IDS.filter((id) => RULES[id].can.pin);
/** A date opens when it begins in the world's earliest time zone. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** `changed` is called when the pins or the rows may have. */
export function pinsOf(draft: Draft, target: Target, changed: () => void) {
  const [list, status] = [h("ul", { class: "pins" }), statusLine()];
  const heading = h("h3", { tabindex: -1 }, t.pinnedDailies);
  const none = h("p", { class: "quiet" }, t.pressToMakeACard);
  const holder = ({ date, game }: PinChange) =>
    target.pins.find((pin) => pin.date === date && pin.game === game)?.id;
  const frontOf = (id?: number) => draft.rows.find((row) => row.was?.id === id)?.front;

  async function save(pin: PinChange): Promise<void> {
    const held = holder(pin);
    try {
      const patch = { revision: target.revision, pin: [pin] };
      const { revision, pins } = await patiently(() => patchDeck(target, patch));
      Object.assign(target, { revision, pins });
    } catch (error) {
      if (codeOf(error) !== "deck_changed") throw error;
      await catchUp(draft, target);
      if (holder(pin) === pin.id) return;
      if (holder(pin) === held) return await save(pin);
      throw new Error(t.thatDaysPinWasChanged);
    } finally {
      changed();
    }
  }

  function choose(row: Row): void {
    const id = row.was?.id;
    if (id === undefined || isEdited(row)) {
      openDialog(t.pinACard, h("p", {}, t.saveYourChangesToThisCard));
      return;
    }
    let game: GameId = GAME_IDS[0];
    let isSaving = false;
    const date = h("input", {
      type: "date",
      required: true,
      min: firstClosedDate(),
      value: firstClosedDate(),
    });
    const [taken, fault] = [statusLine(), statusLine()];
    const showTaken = () => {
      const other = holder({ date: date.value, game });
      fill(taken, other !== undefined && other !== id && t.itReplaces(frontOf(other) ?? ""));
    };
    const onsubmit = async (event: Event) => {
      event.preventDefault();
      if (isSaving) return;
      isSaving = true;
      fill(fault, t.pinning);
      const pin = { date: date.value, game, id };
      try {
        await save(pin);
        closeDialog(form);
        fill(status, t.pinnedFor(dayOf(pin)));
        heading.focus();
      } catch (error) {
        fill(fault, errorLine(error));
        showTaken();
      }
      isSaving = false;
    };
    const games = menu(
      t.game,
      PINNABLE.map((id) => [id, GAMES[id].title]),
      game as GameId,
      (chosen) => {
        game = chosen;
      },
    );
    const form = h(
      "form",
      { class: "stack", onsubmit, onchange: showTaken },
      h("p", { dir: "auto" }, [row.front, row.back].filter(Boolean).join(" – ")),
      games,
      field(t.date, date),
      h("p", { class: "quiet" }, t.aDateCantBeChanged),
      taken,
      h("button", { class: "button primary" }, t.pinIt),
      fault,
    );
    showTaken();
    openDialog(t.pinACard, form);
  }

  function item(pin: Pin): HTMLElement {
    const label = `${dayOf(pin)}, ${GAMES[pin.game].title}`;
    const unpin = async () => {
      fill(status, t.unpinning);
      try {
        await save({ date: pin.date, game: pin.game });
        fill(status, t.unpinned);
      } catch (error) {
        fill(status, errorLine(error));
      }
      heading.focus();
    };
    return h(
      "li",
      {},
      h("span", {}, `${label}: `, h("b", { dir: "auto" }, frontOf(pin.id))),
      set(button(t.unpin, unpin, "link"), { "aria-label": t.unpinLabel(label) }),
    );
  }

  function draw(): void {
    // What it last said may no longer hold: a pin goes with its card.
    fill(status);
    const coming = target.pins.filter(({ date }) => date >= firstClosedDate());
    fill(list, ...coming.sort((a, b) => a.date.localeCompare(b.date)).map(item));
    [list.hidden, none.hidden] = [coming.length === 0, coming.length > 0];
  }

  return { element: h("div", { class: "stack" }, heading, none, list, status), draw, choose };
}

function firstClosedDate(): string {
  return addDays(new Date(Date.now() + EARLIEST_ZONE_MS).toISOString().slice(0, 10), 1);
}

function dayOf({ date }: Pin): string {
  return formatDate(date, { weekday: "short", month: "short", day: "numeric" });
}

export function unpinnedLine(pin: PinnedCard): HTMLElement {
  const [game, day] = [GAMES[pin.game].title, dayOf(pin)];
  const text = t.isNoLongerPinned(pin.front, game, day);
  return h("p", { class: "warning" }, text);
}

/** Before a deck's cards are replaced, says which of its pins the new cards would leave out. */
export function doomedPins(draft: Draft, target: Target) {
  const element = h("div", { class: "stack" });
  function draw(): void {
    const cards = cardsOf(draft);
    const doomed = (target.pinned ?? []).filter((pin) => cards[0] && !cardFor(pin, cards));
    const line = (pin: PinnedCard) =>
      t.isPinnedAsForItIsnt(pin.front, GAMES[pin.game].title, dayOf(pin));
    fill(element, ...doomed.map((pin) => h("p", { class: "warning" }, line(pin))));
    element.hidden = doomed.length === 0;
  }
  return { element, draw, choose: undefined };
}
