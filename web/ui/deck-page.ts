// What the pages under a deck's own have in common.

import * as t from "#text/ui.ts";
import type { Look } from "../api/types.ts";
import { isDeck } from "../store/puzzle.ts";
import { colorBand } from "./band.ts";
import { byId, type Child, fill, set } from "./dom.ts";
import { load } from "./forms.ts";

/** Fills the page with what `make` gives for the deck in the address, whose look it passes to `name`. */
export function openDeckPage(
  make: (id: string, name: (look: Look) => void) => Promise<Child[]>,
): void {
  const id = new URLSearchParams(location.search).get("id");
  const { title } = document;
  const name = (look: Look) => {
    document.title = `${look.name} · ${title}`;
    colorBand(look.hue);
    fill(byId("name"), look.name);
  };
  const back = document.getElementById("back");
  if (back && isDeck(id)) set(back, { href: `/deck?id=${id}` });
  load(byId("content"), async () => {
    if (isDeck(id)) return make(id, name);
    throw new Error(t.thisLinkNamesNo);
  });
}
