// Codes, as they are read and typed.
import { h } from "./dom.ts";

export function inFours(code: string): string {
  return code.replace(/.{4}(?=.)/g, "$&-");
}

export function tidyCode(typed: string): string {
  return typed.normalize("NFKC").replace(/[\W_]/g, "").toUpperCase();
}

export function codeBox(value = ""): HTMLInputElement {
  return h("input", {
    name: "code",
    class: "code",
    value,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
}
