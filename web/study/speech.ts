// Saying a word aloud. Only the device's own voices are used: any other sends the text to a server.
import * as t from "#text/study.ts";
import { withoutNotes } from "../i18n/folding.ts";
import { button, set } from "../ui/dom.ts";

function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
  // Android writes es_ES.
  const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.toLowerCase().replaceAll("_", "-");
  const wanted = language.toLowerCase();
  return (
    voices.find((voice) => tagOf(voice) === wanted) ??
    voices.find((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0])
  );
}

/** Voices may arrive after the page has drawn, so a class on the page shows or hides the buttons. */
export function watchVoices(language: string): void {
  const check = () => document.body.classList.toggle("has-voice", !!voiceFor(language));
  window.speechSynthesis?.addEventListener("voiceschanged", check);
  check();
}

export function sayButton(text: string, language: string): HTMLElement {
  const say = () => {
    const voice = voiceFor(language);
    if (!voice) return;
    const speech = new SpeechSynthesisUtterance(withoutNotes(text));
    speech.voice = voice;
    speech.lang = voice.lang;
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
  };
  return set(button("🔊", say, "say"), { "aria-label": t.sayText(text) });
}
