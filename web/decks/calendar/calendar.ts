// The page at /calendar: a deck's next two weeks, for its owner.
import "../../ui/page.css";
import "./calendar.css";
import * as t from "#text/calendar.ts";
import { DAYS_AHEAD } from "../../api/limits.ts";
import type { Deck } from "../../api/types.ts";
import { GAME_IDS, GAMES } from "../../games/registry.ts";
import { addDays, today } from "../../i18n/dates.ts";
import { describeDeck } from "../../store/known-decks.ts";
import { myDecks } from "../../store/my-decks.ts";
import { card } from "../../ui/acting.ts";
import { audienceChart } from "../../ui/audience.ts";
import { openDeckPage } from "../../ui/deck-page.ts";
import { h, times } from "../../ui/dom.ts";
import { load } from "../../ui/forms.ts";
import { gameIcon } from "../../ui/icon.ts";
import { calendarApi } from "./api.ts";
import { dayCard } from "./day.ts";

function lastsCard({ lasts }: Deck): HTMLElement {
  const lines = GAME_IDS.flatMap((game) => {
    const days = (lasts as Record<string, number | undefined>)[game];
    return days ? h("li", {}, gameIcon(game), h("b", {}, GAMES[game].title), t.dayCount(days)) : [];
  });
  return card(
    t.howLongTheListLasts,
    h("ul", { class: "lasts" }, ...lines),
    h("p", { class: "quiet" }, t.afterThatWordsReturn),
  );
}

openDeckPage(async (id, name) => {
  const owned = myDecks().find((deck) => deck.id === id);
  if (!owned) return [h("p", { class: "warning" }, t.onlyTheOwner)];
  const api = calendarApi(owned);
  const [deck, { days }] = await Promise.all([describeDeck(id), api.page()]);
  name(deck);
  const [first] = days;
  const audience = h("div");
  load(audience, async () => audienceChart(await api.audience()));
  // The newest open date is often the owner's tomorrow.
  const dates = first ? times(DAYS_AHEAD + 1, (step) => addDays(first.date, step)) : [];
  if (first && today() < first.date && today() >= deck.first_day) dates.unshift(today());
  return [
    h("p", {}, t.seeAndChange),
    h("p", { class: "quiet" }, t.whatChangesADate),
    h(
      "div",
      { class: "planner" },
      h(
        "div",
        { class: "stack" },
        ...dates.map((date) => dayCard(api, date, date === first?.date ? first : undefined)),
      ),
      h("div", { class: "stack" }, lastsCard(deck), card(t.whoPlayed, audience)),
    ),
  ];
});
