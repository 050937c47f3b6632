// A player's code: 100 random bits in Crockford's base 32, which has no letters that look alike.
import { inFours } from "../ui/codes.ts";

const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const CODE_LENGTH = 20;

export function newCode(): string {
  const random = crypto.getRandomValues(new Uint8Array(CODE_LENGTH));
  return Array.from(random, (byte) => DIGITS[byte % DIGITS.length]).join("");
}

/** Takes a code as people type it, or the link that holds it. */
export function readCode(text: string): string | undefined {
  const typed = text.slice(text.indexOf("#") + 1).normalize("NFKC");
  const code = typed
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return code.length === CODE_LENGTH && [...code].every((it) => DIGITS.includes(it))
    ? code
    : undefined;
}

/** A browser sends nothing after the # to the site. */
export function linkOf(code: string): string {
  return `${location.origin}/sync#${inFours(code)}`;
}
