// Bringing a deck, editing it, its calendar, and its own page.
import {
  aDeck,
  CARDS,
  deckDeleted,
  GROUPED_CARDS,
  LONG,
  LONG_NAME,
  ownsDeck,
  unreachable,
} from "./given.js";
import { click, fill, press, reload, see, unfold } from "./steps.js";

const paste = (...lines) => fill("Or paste a list", lines.join("\n"));
const pasted = [paste(...CARDS, "mole\t"), fill("Name", LONG_NAME)];
const owned = [aDeck([...CARDS, "mole\t"]), ownsDeck];
const editing = [press("Edit cards"), press("Add a card")];
const CALENDAR = "/calendar?id={deck.id}";
const planned = see(".date:last-child details");
const reporting = press("Report this deck");

async function addAList(world) {
  await unfold("#editor details:has(textarea)")(world);
  await world.page.locator("#editor details textarea").fill(`${CARDS[0]}\nvole\tdigger`);
  await world.player.button("Add these cards").click();
}

function chooseBrokenFile({ page }) {
  const file = { name: "Unit.xlsx", mimeType: "text/plain", buffer: Buffer.from("PK\x03\x04") };
  return page.getByLabel("Choose a file").setInputFiles(file);
}

export default {
  "my decks": { at: "/decks", shows: "#decks .quiet" },
  "a list with two readings": {
    at: "/decks",
    steps: [paste("red/rojo", `blue/${LONG}`, "green/verde")],
    shows: ".readings",
  },
  "a file that can't be read": { at: "/decks", steps: [chooseBrokenFile], shows: ".error" },
  "a deck's preview": { at: "/decks", steps: pasted, shows: ".cards textarea" },
  "a long list with groups": {
    given: owned,
    at: "/decks",
    steps: [paste(...GROUPED_CARDS)],
    shows: ".pager select",
  },
  "a deck that could not be saved": {
    at: "/decks",
    steps: [...pasted, unreachable(), press("Save the deck")],
    shows: ".save-bar .error",
  },
  "a saved deck": {
    at: "/decks",
    steps: [...pasted, press("Save the deck")],
    shows: ["text=QR code", "text=Copy management link"],
  },
  "a deck's QR code": { given: owned, at: "/decks", steps: [press("QR code")], shows: ".qr" },
  "a management link that is refused": {
    given: [aDeck()],
    at: "/decks#{deck.id}",
    shows: "#news .error",
  },
  "a deck's editor": {
    given: owned,
    at: "/decks",
    steps: [...editing, press("Remove card 2")],
    shows: ".cards .removed",
  },
  "replacing a deck's cards": {
    given: owned,
    at: "/decks",
    steps: [press("Replace cards"), see("text=Keep the old cards"), paste(...CARDS)],
    shows: ".cards textarea",
  },
  "adding a list": {
    given: owned,
    at: "/decks",
    steps: [...editing, addAList],
    shows: "[role=status] .fields",
  },
  "a card's pin": {
    given: owned,
    at: "/decks",
    steps: [press("Edit cards"), press("Pin card 1")],
    shows: "dialog form",
  },
  "a deck's editor, with a pin": {
    given: owned,
    at: "/decks",
    steps: [press("Edit cards"), press("Pin card 1"), press("Pin it")],
    shows: ".pins li",
  },
  "unsaved work": {
    given: owned,
    at: "/decks",
    steps: [press("Edit cards"), press("Remove card 2"), press("Close")],
    shows: ".draft",
  },

  "a deck's calendar": { given: owned, at: CALENDAR, shows: ".date:last-child details" },
  "writing a date's quiz": {
    given: owned,
    at: CALENDAR,
    steps: [
      planned,
      unfold(".date:last-child details:last-child"),
      click(".date:last-child details:last-child button:text('Write')"),
    ],
    shows: "dialog .question",
  },
  "choosing a date's cards": {
    given: owned,
    at: CALENDAR,
    steps: [
      planned,
      unfold(".date:last-child details:last-child"),
      click(".date:last-child details:last-child button:text('Choose cards')"),
    ],
    shows: ".choices li",
  },
  "a calendar, for a stranger": { given: [aDeck()], at: CALENDAR, shows: ".warning" },
  "a calendar, offline": { given: [...owned, unreachable()], at: CALENDAR, shows: ".error" },

  "a deck's page": { given: owned, at: "/deck?id={deck.id}", shows: ".size" },
  "a deck that suits few games": {
    given: [aDeck(CARDS.slice(0, 2), { study: false })],
    at: "/deck?id={deck.id}",
    shows: ".unplayable",
  },
  "a deck's page, offline": {
    given: [aDeck()],
    at: "/deck?id={deck.id}",
    steps: [see(".size"), unreachable(), reload],
    shows: "#content > .warning",
  },
  "a deck that is gone": {
    given: [aDeck(), deckDeleted],
    at: "/deck?id={deck.id}",
    shows: ".error",
  },
  "a deck's report": {
    given: [aDeck()],
    at: "/deck?id={deck.id}",
    steps: [reporting],
    shows: "dialog",
  },
  "a deck's report, sent": {
    given: [aDeck()],
    at: "/deck?id={deck.id}",
    steps: [reporting, fill("What is wrong with it?", LONG), press("Send the report")],
    shows: "text=Thank you",
  },
};
