// What a Word paragraph says and what it is, with its tracked changes accepted.
import { equationText } from "./docx-equation.ts";
import { inFont, shifted, shiftOf } from "./formatting.ts";
import type { Tag } from "./xml.ts";

export interface Run {
  text: string;
  isBold: boolean;
}

export type Role = { kind: "text" | "heading" | "contents" } | { kind: "item"; level: number };

/** Deletions, ruby readings, text boxes, and second copies for older programs. */
const NOT_TEXT = ["del", "moveFrom", "rt", "txbxContent", "Fallback", "pPr"];
const MARKS = new Map([
  ["tab", "\t"],
  ["ptab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"],
]);
/** Word turns a typed `-->` or `==>` into one of these symbols. */
const ARROWS = ["F0E0", "F0E8"];
const BODY_TEXT_LEVEL = "9";
const MOST_STYLE_ANCESTORS = 20;

export class Styles {
  #byId: Map<string | undefined, Tag>;

  constructor(styles: Tag) {
    this.#byId = new Map(styles.all("style").map((style) => [style.get("styleId"), style]));
  }

  roleOf(paragraph: Tag): Role {
    const styles = this.#lineage(setting(paragraph.child("pPr"), "pStyle"));
    const settings = [paragraph, ...styles].map((owner) => owner.child("pPr"));
    const nearest = (read: (own?: Tag) => string | undefined) => settings.map(read).find(Boolean);
    // Built-in styles have English names in every language's Word.
    const isNamed = (name: RegExp) =>
      styles.some((style) => name.test(setting(style, "name") ?? ""));

    if (isNamed(/^(toc|contents) /i)) return { kind: "contents" };
    const outline = nearest((own) => setting(own, "outlineLvl")) ?? BODY_TEXT_LEVEL;
    if (outline !== BODY_TEXT_LEVEL || isNamed(/^(heading \d|title|subtitle)$/i))
      return { kind: "heading" };
    const list = nearest((own) => setting(own?.child("numPr"), "numId")) ?? "0";
    if (list === "0") return { kind: "text" };
    // `List Bullet 2` is a list of its own, indented to look like a second level.
    const named = setting(styles[0], "name")?.match(/^List \w+ (\d)$/i)?.[1] ?? 1;
    const level = nearest((own) => setting(own?.child("numPr"), "ilvl")) ?? Number(named) - 1;
    return { kind: "item", level: Number(level) };
  }

  runsOf(tag: Tag, run?: Tag): Run[] {
    if (NOT_TEXT.includes(tag.name) || (tag.name === "r" && isOn(this.#format(tag, "vanish"))))
      return [];
    const text = this.#textOf(tag, run);
    if (text === undefined)
      return tag.children.flatMap((child) => this.runsOf(child, tag.name === "r" ? tag : run));
    const shift = shiftOf(this.#format(run, "vertAlign")?.get("val"));
    return [{ text: shifted(text, shift), isBold: isOn(this.#format(run, "b")) }];
  }

  #textOf(tag: Tag, run: Tag | undefined): string | undefined {
    if (tag.name === "t") return inFont(tag.text, this.#format(run, "rFonts")?.get("ascii"));
    if (tag.name === "oMath") return equationText(tag);
    if (tag.name !== "sym") return MARKS.get(tag.name);
    const [code = "20", font = "Symbol"] = [tag.get("char"), tag.get("font")];
    const isArrow = ARROWS.includes(code.toUpperCase()) && tag.get("font") !== "Symbol";
    return isArrow ? "→" : inFont(String.fromCharCode(Number.parseInt(code, 16)), font);
  }

  #format(run: Tag | undefined, name: string): Tag | undefined {
    const owners = [run, ...this.#lineage(setting(run?.child("rPr"), "rStyle"))];
    return owners.map((owner) => owner?.child("rPr")?.child(name)).find(Boolean);
  }

  #lineage(id: string | undefined): Tag[] {
    const lineage: Tag[] = [];
    let style = this.#byId.get(id);
    while (style && lineage.length < MOST_STYLE_ANCESTORS) {
      lineage.push(style);
      style = this.#byId.get(setting(style, "basedOn"));
    }
    return lineage;
  }
}

export function setting(owner: Tag | undefined, name: string): string | undefined {
  return owner?.child(name)?.get("val");
}

function isOn(toggle: Tag | undefined): boolean {
  return toggle !== undefined && !["0", "false", "off"].includes(toggle.get("val") ?? "");
}
