import { CHOSEN_LANGUAGE } from "../../web/i18n/languages.ts";
import type { Language } from "./language.ts";

/**
 * The script that sends a visitor to their own language: the one that they chose, or else their browser's,
 * or else the site's `usual` one. A crawler's browser is in English, so an English one stays on another
 * language's page if it came to the bare address, which then counts as a choice. `<plaintext>` keeps the
 * rest of the page from running meanwhile.
 */
export function redirect({ base }: Language, all: Language[], usual: string): string {
  if (all.length < 2) return "";
  const [codes, own] = [all.map(({ LOCALE }) => LOCALE), base.slice(1) || "en"];
  const key = `localStorage["daydeck:1:${CHOSEN_LANGUAGE}"]`;
  const stay = `if(l=="en"&&!location.search)l="${own}",${key}='"${own}"'`;
  return `{let k=${JSON.stringify(codes)},l=navigator.languages.map(l=>l.split("-")[0]).find(l=>k.includes(l))||"${usual}";
    try{if(${key})l=JSON.parse(${key});${base && `else ${stay}`}}catch(e){}
    if(l!="${own}"&&k.includes(l))
      location.replace((l=="en"?"":"/"+l)+location.href.slice(location.origin.length+${base.length})),
      document.write("<plaintext hidden>")}`.replace(/\n\s*/g, "");
}
