// A live round, on the big screen and on a phone.
import { openRoom } from "../support/rooms.js";
import {
  aDeck,
  CARDS,
  GROUPED_CARDS,
  LONG_NAME,
  NOW,
  playersNamed,
  unreachable,
  WIDE_NAME,
} from "./given.js";
import { click, fill, press, see, type } from "./steps.js";

export function aRoom(theme) {
  return async ({ site, deck, sockets }) => {
    const room = await openRoom(site, { theme: theme ?? deck.id });
    const host = await room.host();
    sockets.push(host);
    return { room, host };
  };
}

export function hostsRoom({ stored, room: { code, key } }) {
  stored.rooms = [{ code, key, name: LONG_NAME, at: NOW }];
}

export async function started({ host }) {
  await host.next();
}

async function aPupil({ room, host, sockets }) {
  const pupil = await room.join(WIDE_NAME);
  sockets.push(pupil);
  await host.until(() => host.view.players === 1);
  return { pupil };
}

function isThePupil({ stored, room, pupil }) {
  stored.seats = [{ code: room.code, key: pupil.view.you.seat, name: WIDE_NAME, at: NOW }];
}

function answered(isRight) {
  return async ({ host, pupil }) => {
    const { prompt, options } = (await pupil.reaches("question", 1)).question;
    const option = options.findIndex((back) => CARDS.includes(`${prompt}\t${back}`) === isRight);
    pupil.send({ type: "answer", round: 1, option });
    await host.reaches("reveal", 1);
  };
}

function told(message) {
  return async ({ host }) => void (await host.ask(message));
}

async function roomClosed({ room }) {
  await room.request("", "DELETE");
}

/** Gives the step that cuts the page's socket, and refuses it another. */
async function cuttable({ page }) {
  const open = [];
  let isCut = false;
  await page.routeWebSocket("**/socket", (socket) => {
    if (isCut) return socket.close();
    open.push(socket);
    socket.connectToServer();
  });
  return {
    cut() {
      isCut = true;
      return Promise.all(open.map((socket) => socket.close()));
    },
  };
}

const empty = [aDeck(), aRoom()];
const lobby = [...empty, aPupil];
const question = [...lobby, started];
const reveal = [...question, answered(true)];
const over = [...reveal, told({ type: "end" })];
const cutOff = (shown) => [see(shown), ({ cut }) => cut()];

function onStage(given, shows, steps = []) {
  return { given: [...given, hostsRoom], at: "/live?room={room.code}", steps, shows };
}

function onPhone(given, shows, steps = []) {
  return { given: [...given, isThePupil], at: "/join?code={room.code}", steps, shows };
}

export default {
  "the decks for a live round": { at: "/live", shows: ".themes a" },
  "a live round to return to": { given: [...empty, hostsRoom], at: "/live", shows: ".themes a" },
  "a live round, offline": {
    given: [unreachable()],
    at: "/live?theme=animals",
    shows: "[role=alert] .error",
  },
  "an empty lobby": onStage(empty, ".invitation"),
  "a live round's lobby": onStage(lobby, ".names button"),
  "a live round's players": onStage(lobby, "dialog", [press("Players: 1")]),
  "removing a player": onStage(lobby, "dialog", [click(".names button")]),
  "a live round's groups": onStage(
    [aDeck(GROUPED_CARDS, { header: true }), aRoom()],
    "dialog input",
    [press("Groups…")],
  ),
  "a live question": onStage(question, ".option"),
  "a live reveal": onStage(reveal, ".leaders"),
  "a live round's podium": onStage(over, ".podium"),
  "a podium, with cards missed": onStage(
    [...question, answered(false), told({ type: "end" })],
    "text=Most missed",
  ),
  "a live round's earlier results": onStage(over, "dialog", [
    press("Play again"),
    press("Earlier results"),
  ]),
  "a big screen that is cut off": onStage(
    [...question, cuttable],
    "#trouble:not(:empty)",
    cutOff(".option"),
  ),

  "the code of a live round": { at: "/join", shows: "#content form" },
  "a code that is refused": { at: "/join?code=2", shows: ".error" },
  "a round that is locked": {
    given: [...empty, told({ type: "set", locked: true })],
    at: "/join?code={room.code}",
    shows: ".error",
  },
  "a name for a live round": { given: empty, at: "/join?code={room.code}", shows: "[name=name]" },
  "another name than the player's": {
    given: [...empty, playersNamed(WIDE_NAME)],
    at: "/join?code={room.code}",
    steps: [fill("Your name", "M".repeat(24)), type("\n")],
    shows: "dialog",
  },
  "a phone in the lobby": onPhone(lobby, ".nametag"),
  "a phone with a question": onPhone(question, ".option"),
  "a phone with a reveal": onPhone(reveal, ".verdict.right"),
  "a phone with a wrong answer": onPhone([...question, answered(false)], ".verdict"),
  "a phone at the end": onPhone(over, ".standings"),
  "a phone at the end, with cards missed": onPhone(
    [...question, answered(false), told({ type: "end" })],
    "text=Nobody scored",
  ),
  "a phone that is cut off": onPhone(
    [...question, cuttable],
    "#trouble:not(:empty)",
    cutOff(".option"),
  ),
  "a phone in a room that has closed": onPhone(lobby, "h1[role=alert]", [
    see(".nametag"),
    roomClosed,
  ]),
};
