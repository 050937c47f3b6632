// The big screen's sounds. Phones stay silent: there may be thirty in the room.

import { speaker } from "../ui/sound.ts";
import { playEnding, playTune, type Tune } from "../ui/tunes.ts";

const TUNES: Record<string, Tune> = {
  join: { notes: [10, 15], step: 0.05 },
  question: { notes: [3, 10], step: 0.09 },
  tick: { notes: [15], step: 0.03 },
  reveal: { notes: [10, 7, 15], step: 0.08 },
};

export function sound(event: string): void {
  const [audio, tune] = [speaker(), TUNES[event]];
  if (audio && tune) playTune(audio, tune);
  if (audio && event === "over") playEnding(audio, true);
}
