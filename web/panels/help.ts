import "./help.css";
import { HINT_SECONDS } from "../api/limits.ts";
import type { GameId, Mark } from "../api/types.ts";
import { openDialog } from "../lib/dialog.ts";
import { type Child, h } from "../lib/dom.ts";
import { GAMES } from "../lib/games.ts";
import type { Here } from "../shell/here.ts";

const say = (text: string) => h("p", {}, text);
const example = (letter: string, mark: Mark, meaning: string) =>
  h("p", { class: "example" }, h("span", { "data-mark": mark }, letter), meaning);

const RULES: Record<GameId, () => Child[]> = {
  word: () => [
    say("Find the hidden word in six guesses. It fits the theme, but a guess can be any word."),
    example("A", "correct", "A full card: right letter, right place."),
    example("B", "present", "A circle: in the word, but somewhere else."),
    example("C", "absent", "A flat square: not in the word, or no more of it."),
  ],
  hangman: () => [
    say("Fill in the word a letter at a time. A right letter appears everywhere it belongs."),
    say("A wrong letter pops one of your six balloons. Lose them all, and you land in the puddle."),
    say("Stuck? A hint shows the clue for one life, as long as it isn’t your last."),
  ],
  quiz: () => [
    say("Each card shows a clue and four answers. Tap one, or press 1 to 4."),
    say(
      "The clock counts down from 10. A right answer adds the number showing, a wrong one takes it away, and no answer costs 10.",
    ),
    say(
      "For no clock at all, choose Untimed before you start. Reversed asks each card from its other side.",
    ),
  ],
  crossword: () => [
    say(
      "Fill the grid from the clues. Tap a square to choose it, and again to turn between across and down.",
    ),
    say(
      "An entry is checked as soon as it is full. A right one locks in. A wrong one is underlined, and costs nothing.",
    ),
    say(
      `A hint shows the chosen square’s letter. Your result is your time, and in charts each hint adds ${HINT_SECONDS} seconds.`,
    ),
    say(
      "On a keyboard, arrows move, Space turns, Tab or Enter goes to the next clue, and ? is a hint.",
    ),
  ],
};

export function open({ puzzle: { game } }: Here): void {
  openDialog(
    `How to play ${GAMES[game].title}`,
    ...RULES[game](),
    h("h3", {}, "Daily and free play"),
    say(
      "Every theme has a new daily at your midnight, the same for everyone. Win any of a game’s dailies on its day to keep your streak. Free play never runs out, and lets you choose the word’s length. Tap the theme’s name for another theme.",
    ),
    h(
      "p",
      { class: "quiet" },
      "The themes’ words and clues are model-written. Guesses are checked against SCOWL and word-list: ",
      h("a", { href: "/notices.txt" }, "credits and licenses"),
      ".",
    ),
  );
}
