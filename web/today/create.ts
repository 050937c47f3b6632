// Making a challenge link, and the way to the deck pages.

import * as t from "#text/today.ts";
import { post } from "../api/client.ts";
import { RULES } from "../api/games.ts";
import {
  LONGEST_CHALLENGE_CLUE,
  LONGEST_PHRASE,
  LONGEST_WORD,
  SHORTEST_WORD,
} from "../api/limits.ts";
import type { Challenge, GameId } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";
import type { Here } from "../shell/here.ts";
import { linkTo } from "../store/puzzle.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, fill, h } from "../ui/dom.ts";
import { errorLine, field, segments, statusLine } from "../ui/forms.ts";
import { copy, share } from "../ui/share.ts";

export function open({ puzzle }: Here): void {
  const games = GAME_IDS.filter((id) => RULES[id].can.challenge);
  let game = games.find((id) => id === puzzle.game) ?? GAME_IDS[0];
  const word = h("input", {
    required: true,
    maxlength: LONGEST_PHRASE,
    autocomplete: "off",
    autocapitalize: "none",
  });
  const clue = h("input", { maxlength: LONGEST_CHALLENGE_CLUE, autocomplete: "off", dir: "auto" });
  const made = statusLine();

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    const request = { game, word: word.value, clue: clue.value };
    try {
      const { challenge } = await post<Challenge>("challenges", request);
      fill(made, linkToSend(location.origin + linkTo({ game: request.game, challenge })));
    } catch (error) {
      fill(made, errorLine(error));
    }
  }

  function choose(chosen: GameId): void {
    game = chosen;
    fill(made);
  }

  openDialog(
    t.challengeAFriend,

    h(
      "form",
      { class: "stack", onsubmit, oninput: () => fill(made) },
      segments<GameId>(
        t.game,
        games.map((id) => [id, DETAILS[id].challenge ?? GAMES[id].title]),
        game,
        choose,
      ),
      field(t.wordToLettersHangman(SHORTEST_WORD, LONGEST_WORD), word),
      field(t.clueOptionalHangmansHint, clue),
      h("button", { class: "button primary" }, t.makeTheLink),
    ),
    made,
    h("h3", {}, t.bringAWholeDeck),
    h("p", {}, t.turnASpellingList),
    h("a", { class: "button", href: "/decks" }, t.myWordLists),
  );
}

function linkToSend(link: string): HTMLElement {
  const status = h("div");
  return h(
    "div",
    { class: "stack" },
    field(t.yourLinkKeepsTheWord, h("input", { readonly: true, value: link })),
    h(
      "div",
      { class: "actions" },
      button(t.share, () => share([t.canYouFindMy, link].join("\n"), status)),
      button(t.copyLink, () => copy(link, status)),
    ),
    status,
  );
}
