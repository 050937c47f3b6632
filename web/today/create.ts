// Making a challenge link, and the way to the deck pages.

import * as t from "#text/today.ts";
import { post } from "../api/client.ts";
import { RULES } from "../api/games.ts";
import type { Challenge, GameId } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";
import type { Here } from "../shell/here.ts";
import { mayCreate } from "../store/host-key.ts";
import { linkTo } from "../store/puzzle.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, fill, h, set } from "../ui/dom.ts";
import { errorLine, field, segments, statusLine } from "../ui/forms.ts";
import { copy, share } from "../ui/share.ts";

/** They outlast the dialog, and games with as many fields share them, so that what was typed stays. */
const boxes = new Map<string, HTMLInputElement>();

export function open({ puzzle }: Here): void {
  const games = GAME_IDS.filter((id) => RULES[id].can.challenge);
  const first = games.find((id) => id === puzzle.game) ?? games[0] ?? GAME_IDS[0];
  const [fields, made] = [h("div", { class: "stack" }), statusLine()];
  let game: GameId;

  function choose(chosen: GameId): void {
    game = chosen;
    const own = DETAILS[game].challenge?.fields ?? [];
    const line = ({ label, most, isOptional }: (typeof own)[number], place: number) => {
      const name = `${place}/${own.length}`;
      const box =
        boxes.get(name) ?? h("input", { autocomplete: "off", autocapitalize: "none", dir: "auto" });
      boxes.set(name, set(box, { required: !isOptional, maxlength: most }));
      return field(label, box);
    };
    fill(fields, ...own.map(line));
    fill(made);
  }

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    const [asked, form] = [game, DETAILS[game].challenge];
    const values = [...fields.querySelectorAll("input")].map(({ value }) => value);
    try {
      const { challenge } = await post<Challenge>("challenges", {
        game: asked,
        ...form?.request(values),
      });
      fill(
        made,
        linkToSend(location.origin + linkTo({ game: asked, challenge }), form?.invitation),
      );
    } catch (error) {
      fill(made, errorLine(error));
    }
    made.scrollIntoView({ block: "nearest" });
  }

  choose(first);
  openDialog(
    t.challengeAFriend,
    h(
      "form",
      { class: "stack", onsubmit, oninput: () => fill(made) },
      segments<GameId>(
        t.game,
        games.map((id) => [id, GAMES[id].title]),
        first,
        choose,
      ),
      fields,
      h("button", { class: "button primary" }, t.makeTheLink),
    ),
    made,
    ...(mayCreate()
      ? [
          h("h3", {}, t.bringAWholeDeck),
          h("p", {}, t.turnASpellingList),
          h("a", { class: "button", href: "/decks" }, t.myWordLists),
        ]
      : []),
  );
}

function linkToSend(link: string, invitation = ""): HTMLElement {
  const status = h("div");
  return h(
    "div",
    { class: "stack" },
    field(t.yourLinkKeepsTheWord, h("input", { readonly: true, value: link })),
    h(
      "div",
      { class: "actions" },
      button(t.share, () => share([invitation, link].join("\n"), status)),
      button(t.copyLink, () => copy(link, status)),
    ),
    status,
  );
}
