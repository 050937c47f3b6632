// Choosing some of a deck's groups. None chosen means the whole deck.
import * as t from "#text/ui.ts";
import { fetchCards } from "../api/cards.ts";
import type { Card } from "../api/types.ts";
import { myDecks } from "../store/my-decks.ts";
import { type Child, h } from "./dom.ts";
import type { Choices } from "./forms.ts";
import { ticks } from "./ticks.ts";

export function groupsOf(cards: Card[]): string[] {
  return [...new Set(cards.flatMap(({ group }) => group ?? []))];
}

/** Empty unless this browser owns the deck or it is open to study. */
export async function groupsOfDeck({
  id,
  study,
}: {
  id: string;
  study: boolean;
}): Promise<string[]> {
  const key = myDecks().find((owned) => owned.id === id)?.key;
  return key || study ? groupsOf((await fetchCards(id, key)).cards) : [];
}

export function inGroups(cards: Card[], groups: string[] = []): Card[] {
  return groups[0] ? cards.filter(({ group = "" }) => groups.includes(group)) : cards;
}

/** Those that the address names and the cards still have. */
export function groupsInAddress(cards: Card[]): string[] {
  const named = new URLSearchParams(location.search).get("groups")?.split("\n") ?? [];
  return groupsOf(cards).filter((group) => named.includes(group));
}

export function groupPicker(
  all: string[],
  chosen: string[],
  choose: (groups: string[]) => void,
): Child {
  const choices: Choices<string> = all.map((group) => [group, group]);
  return all[1] && ticks(t.onlyTheseGroups, choices, chosen, choose);
}

/** The same, folded under a line that says what is chosen. */
export function foldedGroupPicker(...[all, chosen, choose]: Parameters<typeof groupPicker>): Child {
  const label = (some: string[]) => (some[0] ? t.someGroups(some.join(", ")) : t.allGroups);
  const summary = h("summary", { dir: "auto" }, label(chosen));
  const picker = groupPicker(all, chosen, (some) => {
    summary.textContent = label(some);
    choose(some);
  });
  return picker && h("details", { class: "group-picker" }, summary, picker);
}
