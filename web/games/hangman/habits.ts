import type { HangmanView } from "../../api/types.ts";
import type { Habits } from "../../play/play.ts";
import type { Saved } from "../../store/saved-games.ts";

export const habits: Habits<Saved<HangmanView>> = {};
