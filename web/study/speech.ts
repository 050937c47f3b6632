// Saying a word aloud. Only the device's own voices are used: any other sends the text to a server.
import * as t from "#text/study.ts";
import { withoutNotes } from "../i18n/folding.ts";
import { button, set } from "../ui/dom.ts";

/** Apple's joke and robot voices, which can come first in the list. */
const NOVELTIES =
  /eloquence|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

export function voiceFor(language = ""): SpeechSynthesisVoice | undefined {
  const voices = (window.speechSynthesis?.getVoices() ?? [])
    .filter(
      ({ localService, name, voiceURI }) => localService && !NOVELTIES.test(`${name} ${voiceURI}`),
    )
    .sort((a, b) => +!!b.default - +!!a.default);
  // Android writes es_ES.
  const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.toLowerCase().replaceAll("_", "-");
  const wanted = language.toLowerCase();
  return (
    voices.find((voice) => tagOf(voice) === wanted) ??
    voices.find((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0])
  );
}

/** Voices may arrive after the page has drawn, so a class on the page shows or hides what needs one. */
export function watchVoices(language: string): void {
  const check = () => document.body.classList.toggle("has-voice", !!voiceFor(language));
  window.speechSynthesis?.addEventListener("voiceschanged", check);
  check();
}

export function say(text: string, language?: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  const speech = new SpeechSynthesisUtterance(withoutNotes(text));
  speech.voice = voice;
  speech.lang = voice.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}

export function sayButton(text: string, language: string): HTMLElement {
  return set(
    button("🔊", () => say(text, language), "say"),
    { "aria-label": t.sayText(text) },
  );
}
