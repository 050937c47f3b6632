// The parts of an .xlsx or a .docx find each other through lists of relationships.
import type { Archive } from "./archive.ts";
import { readXml, Tag } from "./xml.ts";

interface Link {
  id: string | undefined;
  /** Such as `worksheet` or `styles`. */
  kind: string | undefined;
  path: string;
}

/** The links from a part, or from the whole file if `part` is empty. */
export async function linksFrom(archive: Archive, part: string): Promise<Link[]> {
  const folder = part.slice(0, part.lastIndexOf("/") + 1);
  const list = `${folder}_rels/${part.slice(folder.length)}.rels`;
  if (!archive.has(list)) return [];
  return (await readXml(archive, list)).children
    .filter((link) => link.get("TargetMode") !== "External")
    .map((link) => ({
      id: link.get("Id"),
      kind: link.get("Type")?.split("/").at(-1),
      path: decodeURI(new URL(link.get("Target") ?? "", `file:///${folder}`).pathname.slice(1)),
    }));
}

/** A part that a file may do without, in which case it is empty. */
export async function optionalPart(archive: Archive, links: Link[], kind: string): Promise<Tag> {
  const path = links.find((link) => link.kind === kind)?.path;
  return path && archive.has(path) ? readXml(archive, path) : new Tag(kind);
}
