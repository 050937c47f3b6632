// The page at /join: a code, and then a class or a name and a round.
import "../ui/page.css";
import "./join.css";
import * as t from "#text/live.ts";
import { type Failure, send } from "../api/client.ts";
import { CLUB_CODE_LENGTH, LONGEST_NICKNAME, ROOM_CODE_LENGTH } from "../api/limits.ts";
import { local } from "../api/paths.ts";
import type { FoundClass, RoomCover } from "../api/types.ts";
import { newPlayer } from "../store/arrivals.ts";
import { thisPlayer } from "../store/players.ts";
import { seats } from "../store/rooms.ts";
import { codeBox, tidyCode } from "../ui/codes.ts";
import { byId, type Child, fill, h } from "../ui/dom.ts";
import { errorLine, field, statusLine } from "../ui/forms.ts";
import { switchTo, whoIsThis } from "../ui/players.ts";
import { wear } from "./parts.ts";
import { takeSeat } from "./player.ts";

/** `submit` rejects with what to show under the form, and may take the page's place. */
function ask(
  heading: Child[],
  label: string,
  input: HTMLInputElement,
  action: string,
  submit: () => Promise<void>,
): HTMLFormElement {
  const [status, go] = [statusLine(), h("button", { class: "button primary" }, action)];
  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (go.disabled) return;
    go.disabled = true;
    fill(status);
    await submit().catch((error) => fill(status, errorLine(error)));
    go.disabled = false;
    input.focus();
    // A phone's keyboard leaves little of the page in sight.
    status.scrollIntoView({ block: "nearest" });
  }
  const form = h("form", { class: "card stack", onsubmit }, field(label, input), status, go);
  fill(byId("content"), h("div", { class: "cover" }, ...heading), form);
  input.focus();
  return form;
}

function askForCode(value = ""): HTMLFormElement {
  const input = codeBox(value);
  const heading = [h("h1", {}, t.joinARoundOrAClass), h("p", {}, t.theCodeIsOnTheBoard)];
  return ask(heading, t.code, input, t.next, async () => {
    const code = tidyCode(input.value);
    if (code.length === ROOM_CODE_LENGTH) return enter(code);
    if (code.length !== CLUB_CODE_LENGTH)
      throw new Error(t.aCodeHasLetters(ROOM_CODE_LENGTH, CLUB_CODE_LENGTH));
    const { id } = await send<FoundClass>(`classes/${code}`);
    history.replaceState(null, "", location.pathname);
    location.assign(local(`/club?id=${id}`));
  });
}

async function enter(code: string): Promise<void> {
  history.replaceState(null, "", `?code=${code}`);
  try {
    if (seats.find(code)) return await takeSeat(code);
  } catch (failure) {
    if (!["no_seat", "unknown_room"].includes((failure as Failure).code ?? "")) throw failure;
  }
  const { look, locked, given_names } = await send<RoomCover>(`rooms/${code}`);
  if (locked) throw new Error(t.theHostHasLocked);
  if (given_names) return takeSeat(code, "");
  wear(look);
  const input = h("input", {
    name: "name",
    dir: "auto",
    required: true,
    maxlength: LONGEST_NICKNAME,
    autocomplete: "off",
    enterkeyhint: "go",
  });
  const heading = [
    h("span", { class: "emblem", "aria-hidden": "true" }, look.emoji),
    h("h1", { dir: "auto" }, look.name),
    h("p", {}, t.everyoneInTheRoom),
  ];
  const own = thisPlayer().name;
  input.value = own ?? "";
  ask(heading, t.yourName, input, t.join, async () => {
    // What is missed in the round goes into the player's study.
    const player =
      own && (await whoIsThis([{ id: code, theme: null, member: { name: input.value } }]));
    if (!own || player === thisPlayer().id) return takeSeat(code, input.value);
    if (player) switchTo(player === "new" ? newPlayer() : player);
  });
  input.select();
}

const code = new URLSearchParams(location.search).get("code") ?? "";
const form = askForCode(code);
const [latest] = seats.all();
if (code) form.requestSubmit();
// A locked room's code is not on the big screen.
else if (latest?.name)
  form.after(
    h(
      "a",
      { class: "button", href: `?code=${latest.code}` },
      ...t.returnToAs(latest.code, h("bdi", {}, latest.name)),
    ),
  );
