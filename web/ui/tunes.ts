export interface Tune {
  /** Semitones from the A above middle C. */
  notes: number[];
  /** Seconds from each to the next. */
  step: number;
}

/** A major chord going up, and a minor one sinking. */
const UPBEAT = { notes: [3, 7, 10, 15], step: 0.11 };
const SOMBER = { notes: [-2, -6, -9, -14], step: 0.28 };
const RING_STEPS = 8;

export function playEnding(audio: AudioContext, happy: boolean): void {
  playTune(audio, happy ? UPBEAT : SOMBER);
}

export function playTune(audio: AudioContext, { notes, step }: Tune): void {
  for (const [beat, note] of notes.entries()) {
    const start = audio.currentTime + beat * step;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0.18 });
    volume.gain.setTargetAtTime(0, start, step * 1.2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + step * RING_STEPS);
  }
}
