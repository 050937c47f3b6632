// How close a typed answer is to a card's.
import { isArticle, withoutArticle } from "./articles.ts";
import { bare, fold, lettersOf, tidy, withoutNotes } from "./text.ts";

/** Best first. */
const VERDICTS = ["right", "accent", "near", "wrong"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judgment {
  verdict: Verdict;
  /** The two forms that were closest: the card's, and the learner's. */
  meant: string;
  typed: string;
}

/** Not inside a number, nor in `km/h`. */
const BETWEEN_MEANINGS = /[;\n、،؛]|,(?!\d)|\s\/\s|(?<=\p{L}{2})\/(?=\p{L}{2})/u;
const SENTENCE = /[?!؟。]$|^\p{Lu}.*\.$/su;
const MOST_WORDS_IN_A_MEANING = 4;

/** `answers` are all that the prompt may have. Several typed meanings are as good as the worst. */
export function judge(typed: string, answers: string[], language?: string): Judgment {
  const accepted = answers.flatMap((answer) => formsOf(answer, language));
  const closest = (text: string) =>
    bestFirst(
      [text, withoutArticle(text, language)].flatMap((form) =>
        accepted.map((meant) => ({ verdict: compare(form, meant, language), meant, typed: form })),
      ),
    )[0] as Judgment;
  const whole = closest(tidy(typed));
  const worstPart = bestFirst(meaningsOf(tidy(typed), language).map(closest)).at(-1);
  return bestFirst([whole, worstPart ?? whole])[0] as Judgment;
}

/** Every way to give an answer: whole, without its notes, as one of its meanings, with no article. */
export function formsOf(answer: string, language?: string): string[] {
  const whole = tidy(answer);
  const forms = [whole, withoutNotes(whole), ...meaningsOf(whole, language)];
  return [...new Set(forms.flatMap((form) => [form, withoutArticle(form, language)]))];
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

function meaningsOf(text: string, language?: string): string[] {
  const plain = withoutNotes(text);
  const parts = plain
    .split(BETWEEN_MEANINGS)
    .map((part) => part.trim())
    .filter(Boolean);
  const isList =
    !SENTENCE.test(plain) &&
    parts.every((part) => part.split(/\s+/).length <= MOST_WORDS_IN_A_MEANING);
  if (!isList) return [plain];
  // In `el/la estudiante`, `el` is no answer. In `a, an` it is.
  const words = parts.filter((part) => !isArticle(part, language));
  return words.length > 0 ? words : parts;
}

function bestFirst(judgments: Judgment[]): Judgment[] {
  return judgments.sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
}

function compare(typed: string, meant: string, language?: string): Verdict {
  if (fold(typed, language) === fold(meant, language)) return "right";
  const [given, wanted] = [bare(typed, language), bare(meant, language)];
  if (given === wanted) return "accent";
  // An article makes no word longer, and 1946 is not nearly 1945.
  const { length } = [...bare(withoutArticle(meant, language))];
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
