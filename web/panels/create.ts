// Making a challenge link, and the way to the deck pages.

import { post } from "../api/client.ts";
import {
  LONGEST_CHALLENGE_CLUE,
  LONGEST_PHRASE,
  LONGEST_WORD,
  SHORTEST_WORD,
} from "../api/limits.ts";
import type { Challenge, GameId } from "../api/types.ts";
import { openDialog } from "../lib/dialog.ts";
import { button, fill, h } from "../lib/dom.ts";
import { errorLine, field, segments, statusLine } from "../lib/forms.ts";
import { linkTo } from "../lib/puzzle.ts";
import { copy, share } from "../lib/share.ts";
import type { Here } from "../shell/here.ts";

export function open({ puzzle }: Here): void {
  let game: GameId = puzzle.game === "hangman" ? "hangman" : "word";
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
    "Make your own",
    h("h3", {}, "Challenge a friend"),
    h(
      "form",
      { class: "stack", onsubmit, oninput: () => fill(made) },
      segments<GameId>(
        "Game",
        [
          ["word", "Word game"],
          ["hangman", "Hangman"],
        ],
        game,
        choose,
      ),
      field(`Word (${SHORTEST_WORD} to ${LONGEST_WORD} letters; hangman takes phrases too)`, word),
      field("Clue (optional: hangman’s hint, and shown at the end)", clue),
      h("button", { class: "button primary" }, "Make the link"),
    ),
    made,
    h("h3", {}, "Bring a whole deck"),
    h(
      "p",
      {},
      "Turn a spelling list or flash cards into all four games, with one link for the class.",
    ),
    h("a", { class: "button", href: "/decks" }, "My decks"),
  );
}

function linkToSend(link: string): HTMLElement {
  const status = h("div");
  return h(
    "div",
    { class: "stack" },
    field("Your link keeps the word sealed", h("input", { readonly: true, value: link })),
    h(
      "div",
      { class: "actions" },
      button("Share", () => share(`Can you find my word?\n${link}`, status)),
      button("Copy link", () => copy(link, status)),
    ),
    status,
  );
}
