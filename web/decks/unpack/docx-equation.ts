// A Word equation as one line of text.
import { shifted } from "./formatting.ts";
import type { Tag } from "./xml.ts";

export function equationText(tag: Tag | undefined): string {
  if (!tag || tag.name.endsWith("Pr") || tag.name === "del") return "";
  const part = (name: string) => equationText(tag.child(name));
  const parts = (name: string) => tag.children.filter((it) => it.name === name).map(equationText);
  const sign = (name: string, usual: string) =>
    tag.child(`${tag.name}Pr`)?.child(name)?.get("val") ?? usual;
  const scripts = () => shifted(part("sub"), "sub") + shifted(part("sup"), "sup");
  switch (tag.name) {
    case "t":
      return tag.text;
    case "f":
      return `${grouped(part("num"))}/${grouped(part("den"))}`;
    case "rad":
      return `${shifted(part("deg"), "sup")}√${grouped(part("e"))}`;
    case "sSup":
    case "sSub":
    case "sSubSup":
      return part("e") + scripts();
    case "sPre":
      return scripts() + part("e");
    case "nary":
      return `${sign("chr", "∫")}${scripts()} ${part("e")}`;
    case "d":
      return sign("begChr", "(") + parts("e").join(sign("sepChr", "|")) + sign("endChr", ")");
    case "func":
      return `${part("fName")} ${part("e")}`;
    case "limLow":
    case "limUpp":
      return `${part("e")}(${part("lim")})`;
    case "acc":
      return part("e") + sign("chr", "\u0302");
    case "bar":
      return part("e").replace(/./gu, "$&\u0305");
    case "m":
    case "eqArr":
      return [...parts("mr"), ...parts("e")].join("; ");
    case "mr":
      return parts("e").join(", ");
    default:
      return tag.children.map(equationText).join("");
  }
}

/** In brackets, unless it is one number or one letter. */
function grouped(text: string): string {
  return /^([\d.]+|\p{L}|\([^()]*\))$/u.test(text) ? text : `(${text})`;
}
