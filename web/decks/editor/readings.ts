// Where a list can be read in more than one way, shows how each begins and asks which is right.
import * as t from "#text/decks.ts";
import type { ReaderSettings } from "../../api/types.ts";
import { say } from "../../i18n/say.ts";
import { type Child, h } from "../../ui/dom.ts";
import type { List } from "../draft/draft.ts";
import type { CardText } from "../draft/rows.ts";
import type { Overrides } from "../reader/reading.ts";

const CARDS_SHOWN = 3;

/** The question, if there is one, and the warnings that it doesn't cover. */
export function doubtsAbout(
  { notes, sheets, chosen }: List,
  cards: CardText[],
  choose: (overrides: Overrides) => void,
): Child[] {
  if (!notes) return [];
  const { settings, warnings, alternatives = [] } = notes;
  const asked = alternatives.map(({ doubt }) => say(doubt));
  const { rows = 0, columns = 0 } = sheets[chosen]?.hidden ?? {};
  const lines = [
    ...warnings.map((it) => say(it)).filter((it) => !asked.includes(it)),
    rows > 0 && t.hiddenRowsLeftOut(rows),
    columns > 0 && t.hiddenColumnsLeftOut(columns),
  ];
  const way = (it: { settings: ReaderSettings; cards: CardText[] }, place: number) =>
    h(
      "button",
      {
        type: "button",
        "aria-pressed": `${place === 0}`,
        onclick: () => choose(fixed(it.settings)),
      },
      ...it.cards
        .slice(0, CARDS_SHOWN)
        .map(({ front, back }) =>
          h("span", {}, h("b", { dir: "auto" }, front), " ", back && h("bdi", {}, back), " "),
        ),
    );
  return [
    alternatives[0] &&
      h(
        "fieldset",
        { class: "readings" },
        h("legend", {}, t.whichIsRight),
        ...[{ settings, cards }, ...alternatives].map(way),
      ),
    ...lines.map((line) => line && h("p", { class: "warning" }, line)),
  ];
}

/** The encoding is left open, since a question about it has not been answered. */
function fixed({ columns: _, encoding: __, ...settings }: ReaderSettings): Overrides {
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, `${value}`]));
}
