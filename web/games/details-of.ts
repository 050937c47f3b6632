import type { Mark, Message, TaskStart, View } from "../api/types.ts";
import type { Habits, Saved } from "../store/saved-games.ts";
import type { Settings } from "../store/settings.ts";

/** What the help, the statistics, clubs and settings need to know of a game. */
export interface Details {
  help: string[];
  /** Marked letters, each with what it means. */
  examples?: [letter: string, mark: Mark, meaning: string][];
  /** A result that is known only by its outcome, such as "Guesses: 4". */
  result(outcome: string): string;
  /** Its score at a glance, such as 4/6, from the values of the score's message. */
  brief(values: Message["values"]): string;
  /** The caption of everyone's results. */
  everyone: string;
  /** A chart for each way of playing it, by the letters that begin its variant. */
  scales: { "": Scale } & Record<string, Scale>;
  /** What the statistics call the games that were not lost, unless it is "Won". */
  notLost?: string;
  /** Why a finished game is not compared with others', if it isn't. */
  apart?(view: View): string | false;
  /** Between its guesses in a club's table, unless that is a space. */
  betweenGuesses?: string;
  /** What it is called where a friend makes one. */
  challenge?: string;
  taskOptions?: TaskOption[];
  describeTask?(start: TaskStart): (string | false | undefined)[];
  /** Its own switches among the settings. `view` is the game that is open, of any kind. */
  settings?(view?: View): [name: keyof Settings, label: string, note: string][];
  habits?: Habits<Saved>;
}

export interface Scale {
  title: string;
  /** For games of several lengths, which are scaled to ten rounds. */
  scaledTitle?: string;
  /** Best first. A bar for lost games follows them. */
  bars: string[];
  lost: string;
  higherIsBetter?: boolean;
  barOf(outcome: number): number;
}

/** A menu, whose first choice is the usual one, or a switch. */
export type TaskOption =
  | { label: string; choices: [label: string, options: Partial<TaskStart>][] }
  | { label: string; note: string; turn(isOn: boolean): Partial<TaskStart> };
