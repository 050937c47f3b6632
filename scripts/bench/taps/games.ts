// The five games, their result card, and the panels that open over them.
import type { Figure } from "../figure.ts";
import { FIRST_DAY, TODAY } from "../workerd.ts";
import type { Phone } from "./phone.ts";
import type { Rig, Size } from "./rig.ts";
import { veteransSlots, YEARS } from "./veteran.ts";

const [CLOSE, MORE] = ["dialog .close", "[data-panel=more]:visible"];
const NO_PANEL = "body:not(:has(dialog)) #day";

export async function timeGames(rig: Rig, size: Size): Promise<Figure[]> {
  const slots = size === "large" ? await veteransSlots(rig) : {};
  return rig.time(
    YEARS[size],
    (phone) => phone.store(slots),
    async (phone) => {
      await phone.page.evaluate(forgetToday, TODAY);
      await playEach(phone);
      await openPanels(phone);
      await phone.visit(`/?date=${FIRST_DAY}`, "#name:not(:empty)");
      await phone.tap(MORE, "dialog .more");
      await phone.openPanel(
        "dialog [data-panel=archive]",
        ".calendar a",
        "Archive: its first month",
      );
    },
  );
}

/** In the page. */
function forgetToday(date: string): void {
  for (const key of Object.keys(localStorage))
    if (key.includes(`game:${date}`)) localStorage.removeItem(key);
  const month = `daydeck:1:history:${date.slice(0, 7)}`;
  const lines: string[] = JSON.parse(localStorage[month] ?? "[]");
  const earlier = lines.filter((line) => !line.startsWith(date.slice(8)));
  if (earlier[0]) localStorage[month] = JSON.stringify(earlier);
  else localStorage.removeItem(month);
}

async function playEach(phone: Phone): Promise<void> {
  await phone.visit("/", "#name:not(:empty)");
  await phone.type("fuzzy", ".board", "Word: a letter");
  await phone.tap(
    ".key.enter",
    ".tile[data-mark]:not([data-mark=waiting])",
    "Word: a guess, marked",
  );
  await phone.visit("/groups", ".word-tile:enabled");
  await phone.tap(".word-tile", ".word-tile[aria-pressed=true]", "Groups: a tile");
  await phone.visit("/crossword", ".square");
  await phone.type("abc", ".squares", "Crossword: a letter");
  await phone.visit("/quiz", ".start .primary");
  await phone.tap(".start .primary", ".option");
  await phone.tap(".option", ".option[data-mark]", "Quiz: an answer");
  await phone.visit("/hangman", ".slot");
  await phone.tap(".key", ".key[data-mark]", "Hangman: a letter");
  // The other games hold their card back on purpose, while their last move plays out.
  await phone.visit("/", ".tile[data-mark]");
  await phone.tap("#quit button", "#quit button");
  await phone.openPanel("#quit button", ".result .actions", "The result card");
}

async function openPanels(phone: Phone): Promise<void> {
  await phone.openPanel("#day", "dialog .week li", "Today");
  await phone.tap(CLOSE, NO_PANEL, "Closing a panel");
  await phone.openPanel(MORE, "dialog .more", "More");
  await phone.openPanel("dialog [data-panel=stats]", ".figures", "Statistics");
  await phone.tap(
    "dialog .switch button:not([aria-current])",
    "dialog .switch",
    "Statistics: another game",
  );
  await phone.tap(CLOSE, NO_PANEL);
  await phone.tap(MORE, "dialog .more");
  await phone.openPanel("dialog [data-panel=archive]", ".calendar a", "Archive");
  await phone.tap(".months button", ".calendar a", "Archive: the month before");
  await phone.tap(CLOSE, NO_PANEL);
  await phone.tap(MORE, "dialog .more");
  await phone.openPanel("dialog [data-panel=settings]", "dialog .toggle", "Settings");
}
