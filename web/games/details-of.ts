import type { ChallengeRequest, Mark, Message, TaskStart, View } from "../api/types.ts";
import type { Finished } from "../store/history.ts";
import type { Habits, Saved } from "../store/saved-games.ts";
import type { Settings } from "../store/settings.ts";

/** What the help, the statistics, clubs and settings need to know of a game. */
export interface Details {
  /** A filled path on a grid of 24, and the pale color behind it. */
  icon: string;
  color: string;
  help: string[];
  /** Marked letters, each with what it means. */
  examples?: [letter: string, mark: Mark, meaning: string][];
  /** A daily that was not lost, from its line in the history, such as "4/6". */
  result(ending: Finished): string;
  /** What stands for it in a shared day, before its name. */
  emoji: string;
  /** Its result there, if that differs. */
  shared?(ending: Finished): string;
  /** The points of a daily from release 2 that was not lost, if its line or its board tells them. */
  oldPoints?(ending: Finished, board: Saved | undefined): number | undefined;
  /** Its score at a glance, such as 4/6, from the values of the score's message. */
  brief(values: Message["values"], outcome: string): string;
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
  /** The form on which a friend makes one. */
  challenge?: {
    fields: { label: string; most: number; isOptional?: boolean }[];
    request(values: string[]): Omit<ChallengeRequest, "game">;
    invitation: string;
  };
  taskOptions?: TaskOption[];
  describeTask?(start: TaskStart): (string | false | undefined)[];
  /** Its own switches among the settings. `view` is the game that is open, of any kind. */
  settings?(view?: View): [name: keyof Settings, label: string, note: string, usual?: boolean][];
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
