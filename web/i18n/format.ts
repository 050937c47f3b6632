// What the catalogs are written with.
import { LOCALE } from "#text/language.ts";

type Forms<Text> = Partial<Record<Intl.LDMLPluralRule, Text>> & { other: Text };

export function figure(number: number): string {
  return number.toLocaleString(LOCALE);
}

export function plural<Text>(
  count: number,
  forms: Forms<Text>,
  type: Intl.PluralRuleType = "cardinal",
): Text {
  // Unicode has Brazil's 0 as singular, though people say "0 pontos".
  if (LOCALE === "pt" && count === 0) return forms.other;
  return forms[new Intl.PluralRules(LOCALE, { type }).select(count)] ?? forms.other;
}

export function percent(part: number, whole: number): string {
  return (whole ? part / whole : 0).toLocaleString(LOCALE, { style: "percent" });
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(LOCALE).format(items);
}

/** A sentence that has elements in it, as the children of another. */
export function rich(
  text: TemplateStringsArray,
  ...parts: (Node | string | number)[]
): (Node | string)[] {
  const children = parts.map((part) => (typeof part === "number" ? `${part}` : part));
  return text.flatMap((piece, place) => [piece, ...children.slice(place, place + 1)]);
}
