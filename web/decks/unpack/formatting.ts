// Formatting that changes what text says.
import { codePoint } from "dingbat-to-unicode";

export type Shift = "sup" | "sub" | undefined;

/** Word keeps a symbol font's characters at this offset, in the private use area. */
const SYMBOLS = 0xf000;

/** The reader turns these tags into characters such as ³ and ₂. */
export function shifted(text: string, shift: Shift): string {
  return shift && text.trim() ? `<${shift}>${text}</${shift}>` : text;
}

/** From the `vertAlign` of Word and Excel. */
export function shiftOf(alignment: string | undefined): Shift {
  return alignment === "superscript" ? "sup" : alignment === "subscript" ? "sub" : undefined;
}

/** What text shows in a font such as Symbol, where `m` is μ. */
export function inFont(text: string, font: string | undefined): string {
  if (!font) return text;
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (character) => {
    return codePoint(font, character.charCodeAt(0) % SYMBOLS)?.string ?? character;
  });
}
