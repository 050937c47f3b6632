// When two pieces of a card's text are the same, more or less strictly.

/** Marks that writers may leave out: Hebrew and Arabic vowels, and the stress on a Cyrillic one. */
const OPTIONAL_MARKS = /(?<=[\p{sc=Hebrew}\p{sc=Arabic}])\p{M}+|(?<=[аеиоуыэюяіїє])\u0301/gu;
/** Before a digit these are kept, since 3.14 is not 314. */
const PUNCTUATION = /[.,-](?!\d)|(?<=\p{L})-|[\s!?;:…"“”„«»¿¡()[\]–—。、،؛؟\p{Cf}]/gu;
/** Letters that keyboards often lack, and that are no plain letter with a mark. */
const STAND_INS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
};

/** One way to write each character, with the case left alone. */
export function tidy(text: string): string {
  return text
    .replace(/[’‘ʼ´`]/g, "'")
    .normalize("NFKC")
    .trim();
}

/** What is left when case, spacing and punctuation are set aside. */
export function fold(text: string, language?: string): string {
  const lower = tidy(text)
    .toLocaleLowerCase(language ?? "en")
    .replaceAll("i\u0307", "i")
    .replaceAll("ς", "σ")
    .replace(OPTIONAL_MARKS, "");
  return lower.replace(PUNCTUATION, "") || lower;
}

/** Folded, and without accents. The marks of Thai, Japanese or Hindi make other letters, and stay. */
export function bare(text: string, language?: string): string {
  return fold(text, language)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđı]/g, (letter) => STAND_INS[letter] ?? letter)
    .normalize();
}

/** `brisk (adj.)` is `brisk`. */
export function withoutNotes(text: string): string {
  return text.replace(/\s*[([（][^)\]）]*[)\]）]/g, "").trim() || text;
}

/** Each letter with its marks. */
export function lettersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}
