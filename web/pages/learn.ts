// The page at /learn: a club's homework, done as study is.
import "../ui/page.css";
import * as t from "#text/clubs.ts";
import { randomHex } from "../api/hex.ts";
import { local } from "../api/paths.ts";
import type { Task } from "../api/types.ts";
import { loadClub } from "../clubs/context.ts";
import { clubLink } from "../clubs/links.ts";
import { handIn } from "../clubs/queue.ts";
import { taskLine, taskTitle } from "../clubs/task-line.ts";
import { changeSeat, keptClub } from "../store/clubs.ts";
import { learn } from "../study/learn.ts";
import { openDeck } from "../study/offline-copy.ts";
import { colorBand } from "../ui/band.ts";
import { byId, type Child, fill, h, set } from "../ui/dom.ts";
import { load } from "../ui/forms.ts";
import { keepThisPageOffline } from "../ui/offline.ts";

const query = new URLSearchParams(location.search);
const [id, wanted] = [query.get("club") || "none", Number(query.get("task"))];
const { title } = document;

const show = () => load(byId("content"), page);
const isWaiting = () => keptClub(id)?.seat?.queue.some(({ learned }) => learned?.task === wanted);

async function page(): Promise<Child[]> {
  const here = await loadClub(id, show);
  if (!here.member) {
    location.replace(local(`${clubLink(id)}&task=${wanted}`));
    return [];
  }
  const task = here.club.tasks.find((it) => it.id === wanted);
  if (!task?.learn) throw new Error(t.thatTaskIsNotOpen);
  document.title = `${taskTitle(task)} · ${title}`;
  colorBand(task.look.hue);
  fill(byId("name"), taskTitle(task));
  const { seat } = here.member;
  const isAgain = query.has("attempt") && task.counts === "best";
  if (isWaiting()) return receipt(t.yourResultIsWaiting);
  if (task.score && !isAgain) return receipt(t.handedIn(seat.name), task);

  const opened = !task.withdrawn && (await openDeck(task.learn.theme));
  if (!opened) throw new Error(t.thisTaskIsWithdrawn);
  const name = `${id}:${task.id}:${task.tries ?? 0}`;
  const finish = (missed: number[]) => {
    const learned = { task: task.id, missed };
    const entry = { board: `learn:${name}`, token: randomHex(12), at: Date.now(), learned };
    changeSeat(id, seat, ({ queue }) => queue.push(entry));
    // A reload is not another try.
    query.delete("attempt");
    history.replaceState(null, "", `?${query}`);
    handIn();
  };
  const leave = async () => {
    fill(byId("content"), ...receipt(t.handingIn));
    const latest = await loadClub(id, show).catch(() => undefined);
    const isRefused = keptClub(id)?.seat?.refused?.[`learn:${name}`] === "not_for_club";
    const news = isWaiting()
      ? t.yourResultIsWaiting
      : isRefused
        ? t.theTaskWasDeleted
        : t.handedIn(seat.name);
    const now = latest?.club.tasks.find((it) => it.id === wanted && it.score);
    fill(byId("content"), ...receipt(news, now));
  };
  return [
    learn(opened, task.learn, name, { finish, leave }),
    h("p", { class: "quiet copy" }, ...t.playingAs(h("bdi", {}, seat.name))),
  ];
}

function receipt(news: string, task?: Task): Child[] {
  return [
    h(
      "div",
      { class: "card face", role: "status" },
      h("h2", {}, t.allLearned),
      h("p", {}, news),
      task && taskLine(id, task),
    ),
    h("a", { class: "button primary", href: clubLink(id) }, t.backToTheClub),
  ];
}

set(byId("back"), { href: clubLink(id) });
keepThisPageOffline();
addEventListener("online", () => isWaiting() && handIn().then(show));
show();
