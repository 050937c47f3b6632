import { SaxesParser } from "saxes";
import * as t from "#text/unpack.ts";
import type { Archive } from "./archive.ts";
import { MOST_XML_DEPTH, MOST_XML_ELEMENTS, tooLarge } from "./limits.ts";

/** An XML element. Names go without their prefixes, which each writer chooses for itself. */
export class Tag {
  readonly name: string;
  readonly content: (Tag | string)[] = [];
  /** Names and values in turn, which is far smaller than an object for each element. */
  #attributes: string[] = [];

  constructor(name: string, attributes: Record<string, string> = {}) {
    this.name = withoutPrefix(name);
    for (const key in attributes) this.#attributes.push(withoutPrefix(key), attributes[key] ?? "");
  }

  get(attribute: string): string | undefined {
    return this.#attributes.find((_, at, all) => at % 2 === 1 && all[at - 1] === attribute);
  }

  get children(): Tag[] {
    return this.content.filter((part) => part instanceof Tag);
  }

  get text(): string {
    return this.content.filter((part) => typeof part === "string").join("");
  }

  child(name: string): Tag | undefined {
    return this.children.find((child) => child.name === name);
  }

  /** The outermost elements with these names, at any depth. */
  all(...names: string[]): Tag[] {
    return this.children.flatMap((child) =>
      names.includes(child.name) ? [child] : child.all(...names),
    );
  }
}

/** The root element. A worker has no DOMParser, and that couldn't be stopped at a limit. */
export async function readXml(archive: Archive, path: string): Promise<Tag> {
  const top = new Tag("");
  const open = [top];
  let elements = 0;
  const add = (part: Tag | string) => open.at(-1)?.content.push(part);

  const parser = new SaxesParser({ xmlns: false, position: false });
  parser.on("opentag", ({ name, attributes }) => {
    if (++elements > MOST_XML_ELEMENTS) throw tooLarge(t.thisFileHasMore(MOST_XML_ELEMENTS));
    if (open.length > MOST_XML_DEPTH) throw new Error("The XML is nested too deeply.");
    const tag = new Tag(name, attributes);
    add(tag);
    open.push(tag);
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", add);
  parser.on("cdata", add);

  let decoder: TextDecoder | undefined;
  await archive.stream(path, (chunk) => {
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    parser.write(decoder.decode(chunk, { stream: true }));
  });
  parser.close();
  return top.children[0] ?? top;
}

function encodingOf([first]: Uint8Array): string {
  return first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8";
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
