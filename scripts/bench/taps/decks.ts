// A deck in the editor, in study, on paper and in its calendar.
import { MOST_CARDS } from "../../../web/api/limits.ts";
import type { OwnedDeck } from "../../../web/store/my-decks.ts";
import { fileOf } from "../decks.ts";
import type { Figure } from "../figure.ts";
import type { Phone } from "./phone.ts";
import type { Rig, Size } from "./rig.ts";
import { tenYears } from "./veteran.ts";

/** The small one is just long enough to have a second page. */
const CARDS = { small: 21, large: MOST_CARDS };

export async function timeDecks(rig: Rig, size: Size): Promise<Figure[]> {
  const save = { path: "/api/decks?name=Words&study=true", body: fileOf(CARDS[size]) };
  const { id, key, name } = await rig.json<OwnedDeck>(save);
  // Every card has been studied both ways.
  const [, lines = []] = Object.entries(tenYears()).find(([it]) => it.startsWith("study:")) ?? [];
  const slots = { decks: [{ id, key, name }], [`study:${id}`]: lines.slice(0, 2 * CARDS[size]) };
  return rig.time(
    `${CARDS[size].toLocaleString("en")} cards`,
    (phone) => phone.store(slots),
    async (phone) => {
      for (const use of [edit, study, print, plan]) await use(phone, id);
    },
  );
}

async function edit(phone: Phone): Promise<void> {
  await phone.visit("/decks", "#decks button");
  await phone.openPanel("button:text-is('Edit cards')", ".cards textarea", "Editor: opening it");
  await phone.page.locator(".cards textarea").first().focus();
  await phone.type("typing", ".cards .grows", "Editor: a key in a card");
  await phone.tap(".cards .tools :last-child", ".cards .removed", "Editor: removing a card");
  await phone.tap(".pager > :last-child", ".cards tbody th", "Editor: turning a page");
  await phone.page.locator("#editor [type=search]").focus();
  await phone.type(
    "ing",
    "#editor .field:has([type=search]) + .status",
    "Editor: a key in its search",
  );
  await phone.tap("button:text-is('Discard the changes')", "#editor > * > .fields:last-child");
  await phone.tap("button:text-is('Really discard?')", "#editor h2");
}

async function study(phone: Phone, id: string): Promise<void> {
  const mode = (name: string) => `.switch button:text-is('${name}')`;
  await phone.visit(`/study?id=${id}`, ".face", "Study: its page");
  await phone.tap(".fields .primary", ".reverse > *", "Study: turning a card");
  await phone.tap(".fields .primary", ".face", "Study: grading it");
  await phone.openPanel(mode("List"), ".rows li", "Study: the list");
  await phone.page.locator("[type=search]").focus();
  await phone.type("ing", ".field + [role=status]", "Study: a key in its search");
  await phone.openPanel(mode("Flash cards"), ".face", "Study: flash cards");
}

async function print(phone: Phone, id: string): Promise<void> {
  await phone.visit(`/print?id=${id}`, ".words li", "Print: its page, with the word list");
  await phone.page.locator(".controls .primary:enabled").waitFor({ timeout: 90_000 });
  await phone.nextInMenu(".controls select", ".sheet .test", "Print: a test");
  await phone.nextInMenu(".controls select", ".sheet .matching", "Print: matching");
  await phone.nextInMenu(".controls select", ".sheet .search", "Print: a word search");
}

async function plan(phone: Phone, id: string): Promise<void> {
  const last = ".date:last-child";
  await phone.visit(
    `/calendar?id=${id}`,
    ".planner:not(:has(.date > .stack > p:only-child))",
    "Calendar: its page",
  );
  await phone.tap(`${last} summary`, `${last} [open]`, "Calendar: unfolding a game");
  await phone.openPanel(
    `${last} button:text('Choose cards')`,
    ".choices li",
    "Calendar: choosing cards",
  );
}
