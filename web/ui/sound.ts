import { settings } from "../store/settings.ts";

let audio: AudioContext | undefined;

/** Safari lets sound begin only during a tap or a key press, and an ending comes well after one. */
export function wakeSound(): void {
  if (settings().muted || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
}

/** Where to play a sound, if the player wants any. */
export function speaker(): AudioContext | undefined {
  return settings().muted ? undefined : audio;
}
