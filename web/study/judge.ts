// How close a typed answer is to a card's.
import { bare, fold, lettersOf, tidy } from "../i18n/folding.ts";

/** Best first. */
const VERDICTS = ["right", "accent", "near", "wrong"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Letters that neighboring keyboards give for one another, and the stroke that only stretches a word. */
const TWINS: Record<string, string> = {
  ي: "ی",
  ى: "ی",
  ك: "ک",
  ş: "ș",
  ţ: "ț",
  Ş: "Ș",
  Ţ: "Ț",
  ـ: "",
};
const [LATIN, CYRILLIC] = ["aceiopxyABCEHIKMOPTX", "асеіорхуАВСЕНІКМОРТХ"];

export interface Judgment {
  verdict: Verdict;
  /** The two forms that were closest: the card's, and the learner's. */
  meant: string;
  typed: string;
}

/** All that the Worker says will do. */
export interface Accepted {
  forms: string[];
  /** Any of these may stand before one. */
  articles: string[];
  language?: string;
}

/** Several typed meanings are as good as the worst. */
export function judge(typed: string, { forms, articles, language }: Accepted): Judgment {
  function parted(text: string): { article?: string; word: string } {
    const [, first = "", rest] = /^(\p{L}+'|\p{L}+(?=\s))\s*(\S.*)$/su.exec(text) ?? [];
    const article = first.toLowerCase();
    return rest && articles.includes(article) ? { article, word: rest } : { word: text };
  }
  const wanted = forms.map((it) => ({ meant: tidy(it), ...parted(tidy(it)) }));

  /** An article may be left out, or added where the card has none. Another than the card's is wrong. */
  function closest(text: string): Judgment {
    const given = parted(text);
    const judged = wanted.flatMap(({ meant, word }) => {
      const own = wanted.flatMap((it) => (it.word === word && it.article) || []);
      const isAlike = (it: string) =>
        it === given.article || [it, given.article ?? ""].every(isEnglish);
      const isFit = !given.article || !own[0] || own.some(isAlike);
      const verdictOn = (form: string) => (isFit ? compare(form, meant, word, language) : "wrong");
      return [text, given.word].map((form) => ({ verdict: verdictOn(form), meant, typed: form }));
    });
    return bestFirst(judged as Judgment[])[0] as Judgment;
  }
  const whole = closest(tidy(typed));
  const parts = tidy(typed)
    .split(/\s*[,;/、،؛]\s*/)
    .filter(Boolean);
  return bestFirst([whole, bestFirst(parts.map(closest)).at(-1) ?? whole])[0] as Judgment;
}

/** The letters of what was meant, each with whether the learner missed it. */
export function slips({ meant, typed }: Judgment): [letter: string, isMissed: boolean][] {
  const [wanted, given] = [lettersOf(meant), lettersOf(typed)];
  const same = (place: number) => fold(wanted.at(place) ?? "") === fold(given.at(place) ?? "");
  if (wanted.length === given.length) return wanted.map((letter, place) => [letter, !same(place)]);
  const shorter = Math.min(wanted.length, given.length);
  let [start, end] = [0, 0];
  while (start < shorter && same(start)) start++;
  while (start + end < shorter && same(-1 - end)) end++;
  return wanted.map((letter, place) => [letter, place >= start && place < wanted.length - end]);
}

/** These tell nothing of a word's gender, so any will do. */
function isEnglish(article: string): boolean {
  return ["a", "an", "the"].includes(article);
}

/** One way to write what a reader takes for the same: dashes and minus signs, and twin letters. */
function unified(text: string): string {
  const plain = text
    .replace(/[-‐‑‒–—−]\s*(?=\d)|−/g, "-")
    .replace(/[يىكşţŞŢـ]/g, (it) => TWINS[it] ?? it);
  const isCyrillic = /\p{sc=Cyrillic}/u.test(text);
  return isCyrillic ? plain.replace(/[a-z]/gi, (it) => CYRILLIC[LATIN.indexOf(it)] ?? it) : plain;
}

function bestFirst(judgments: Judgment[]): Judgment[] {
  return judgments.sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
}

function compare(own: string, cards: string, word: string, language?: string): Verdict {
  const [typed, meant] = [unified(own), unified(cards)];
  if (fold(typed, language) === fold(meant, language)) return "right";
  const [given, wanted] = [bare(typed, language), bare(meant, language)];
  if (given === wanted) return "accent";
  // An article makes no word longer, and 1946 is not nearly 1945.
  const { length } = [...bare(word)];
  const allowed = length < 4 || /\d/.test(wanted) ? 0 : length < 9 ? 1 : 2;
  return isWithin(allowed, [...given], [...wanted]) ? "near" : "wrong";
}

/** Whether so many slips explain the difference: a letter added, dropped or changed, or two swapped. */
function isWithin(allowed: number, a: string[], b: string[]): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (at === a.length && at === b.length) return true;
  if (allowed === 0) return false;
  const skipping = (inA: number, inB: number) =>
    isWithin(allowed - 1, a.slice(at + inA), b.slice(at + inB));
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return skipping(1, 0) || skipping(0, 1) || skipping(1, 1) || (isSwap && skipping(2, 2));
}
