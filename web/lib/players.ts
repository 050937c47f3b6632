// Asking who is at the browser, and switching between those who share it.
import { type Claim, gamesAtStake, isUnused, newPlayer, recognise } from "../store/arrivals.ts";
import { choosePlayer, erasePlayer, type Player, players, thisPlayer } from "../store/players.ts";
import { seats } from "../store/rooms.ts";
import { asPlayer, pagePlayer } from "../store/storage.ts";
import { upgradeClubs } from "../store/upgrade-clubs.ts";
import { askTwice } from "./ask-twice.ts";
import { closeDialog, openDialog } from "./dialog.ts";
import { button, h } from "./dom.ts";
import { GAMES } from "./games.ts";

export function labelOf({ id, name }: Player): string {
  return name ?? asPlayer(id, () => seats.all()[0]?.name) ?? `Guest ${id}`;
}

/** The page loads again if that is someone else. */
export function switchTo(player: number): void {
  choosePlayer(player);
  if (player !== pagePlayer()) location.reload();
}

/** The player whom these seats or this history belong to, or undefined if nobody will say. */
export async function whoIsThis(claims: Claim[]): Promise<number | "new" | undefined> {
  const known = recognise(claims);
  if ("player" in known) return known.player;
  const own = thisPlayer();
  const games = [...new Set(gamesAtStake(claims).map(({ view }) => GAMES[view.game].title))];
  return new Promise((resolve) => {
    const choice = (label: string, player: number | "new") =>
      button(label, () => {
        resolve(player);
        body.closest("dialog")?.close();
      });
    const list = new Intl.ListFormat("en").format(games);
    const body = openDialog(
      "Who is this?",
      h(
        "p",
        {},
        own.name
          ? `${own.name} has been playing in this browser. Each player keeps their own games and results.`
          : games[0]
            ? `Someone has played ${list} in this browser. If that was you, it will count in the club.`
            : "Someone has been playing in this browser. Each player keeps their own games and results.",
      ),
      ...known.choices.map(({ id, name }) => choice(name ? `I’m ${name}` : "That was me", id)),
      choice("I’m new here", "new"),
    );
    body.closest("dialog")?.addEventListener("close", () => resolve(undefined));
  });
}

export function openPlayers(): void {
  upgradeClubs();
  const own = thisPlayer();
  const others = players().filter((player) => player.id !== own.id && !isUnused(player));
  const isNew = isUnused(own);
  const forget = () => {
    choosePlayer(newPlayer());
    erasePlayer(own.id);
    location.reload();
  };
  openDialog(
    "Switch player",
    h(
      "p",
      {},
      isNew
        ? "Who is playing?"
        : `You are playing as ${labelOf(own)}. Your games wait here until you are back.`,
    ),
    others[0] &&
      h(
        "div",
        { class: "fields" },
        ...others.map((player) => button(h("bdi", {}, labelOf(player)), () => switchTo(player.id))),
      ),
    button("Someone new", () => (isNew ? closeDialog() : switchTo(newPlayer())), "button primary"),
    !isNew &&
      h(
        "details",
        {},
        h("summary", {}, "Forget me"),
        h(
          "div",
          { class: "stack" },
          h(
            "p",
            {},
            "This erases your games, streak and study from this browser, with your keys to clubs and decks. Results that you have handed in stay with the club.",
          ),
          askTwice("Erase my things from this browser", "Really erase them?", forget),
        ),
      ),
  );
}
