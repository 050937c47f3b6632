// Choosing the cards of one date's game.
import * as t from "#text/calendar.ts";
import type { CalendarPuzzle, Card, PlanRequest } from "../../api/types.ts";
import { form } from "../../ui/acting.ts";
import { closeDialog, openDialog } from "../../ui/dialog.ts";
import { fill, h } from "../../ui/dom.ts";
import { load } from "../../ui/forms.ts";
import { searchable } from "../../ui/search.ts";
import type { CalendarApi } from "./api.ts";

export function chooseCards(
  title: string,
  api: CalendarApi,
  puzzle: CalendarPuzzle,
  isOneCard: boolean,
  plan: (request: PlanRequest) => Promise<void>,
): void {
  const chosen = new Set(puzzle.cards.flatMap(({ id }) => id ?? []));
  const count = h("p", { class: "quiet", role: "status" }, t.cardsChosen(chosen.size));

  function line({ id, front, back }: Card): HTMLElement {
    const onchange = () => {
      if (isOneCard) chosen.clear();
      if (box.checked) chosen.add(id);
      else chosen.delete(id);
      fill(count, t.cardsChosen(chosen.size));
    };
    const box = h("input", {
      type: isOneCard ? "radio" : "checkbox",
      name: "card",
      checked: chosen.has(id),
      onchange,
    });
    return h(
      "li",
      {},
      h("label", { dir: "auto" }, box, h("b", {}, front), h("span", { class: "quiet" }, back)),
    );
  }

  const place = openDialog(title);
  load(place, async () => {
    const cards = (await api.cards()).map(({ id, front, back }) => ({ id, front, back }));
    cards.sort((a, b) => +chosen.has(b.id) - +chosen.has(a.id));
    const use = () => plan({ cards: [...chosen] }).then(() => closeDialog(place));
    return [
      h("div", { class: "choices" }, searchable(cards, line)),
      form(t.useTheseCards, use, !isOneCard && count),
    ];
  });
}
