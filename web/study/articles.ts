/** By language. English has the `to` of a verb as well. */
const ARTICLES: Record<string, string> = {
  ca: "el la els les l' un una",
  da: "en et at",
  de: "der die das ein eine",
  el: "ο η το οι τα ένας μια μία ένα",
  en: "the a an to",
  es: "el la los las un una unos unas",
  fr: "le la les l' un une des",
  it: "il lo la i gli le l' un uno una un'",
  nb: "en ei et å",
  nl: "de het een",
  no: "en ei et å",
  pt: "o a os as um uma",
  sv: "en ett att",
};
/** For a side whose language is not known: those that seldom begin a phrase as another word. */
const LIKELY = `${ARTICLES.en} ${ARTICLES.es} ${ARTICLES.de} le les l' une il gli het een um uma`;

function articlesOf(language: string | undefined): string[] {
  return (language ? (ARTICLES[language.split("-")[0] ?? ""] ?? "") : LIKELY).split(" ");
}

export function isArticle(word: string, language?: string): boolean {
  return articlesOf(language).includes(word.toLowerCase());
}

/** `el perro` is `perro`, and `l'eau` is `eau`. Takes tidy text. */
export function withoutArticle(text: string, language?: string): string {
  const [, first, rest] = /^(\p{L}+'|\p{L}+(?=\s))\s*(\S.*)$/su.exec(text) ?? [];
  return first && rest && isArticle(first, language) ? rest : text;
}
