// A class's register and markbook, and a club's table.
import type { Markbook, Membership, NewClub } from "../../../web/api/types.ts";
import { GAME_IDS } from "../../../web/games/registry.ts";
import { post } from "../../lib/client.ts";
import { spreadResults } from "../../lib/club-years.ts";
import { win } from "../clubs.ts";
import { fileOf } from "../decks.ts";
import type { Figure } from "../figure.ts";
import { TODAY } from "../workerd.ts";
import type { Phone } from "./phone.ts";
import type { Rig, Size } from "./rig.ts";

const CLASSES = { small: { pupils: 5, tasks: 3 }, large: { pupils: 35, tasks: 100 } };
const MEMBERS = { small: 5, large: 300 };
const CARDS = 25;

async function makeClub(rig: Rig, size: number) {
  const { id, key } = await rig.json<NewClub>(post("/api/clubs", { name: "A school" }));
  const send = <T>(path: string, json: object, by = key) =>
    rig.json<T>(post(`/api/clubs/${id}${path}`, json), by);
  const members = [];
  for (let number = 1; number <= size; number++)
    members.push(await send<Membership>("/members", { name: `Member ${number}` }, ""));
  async function takeKey({ page }: Phone): Promise<void> {
    await page.goto(`/club?id=${id}#${key}`);
    await page.getByText("Set a task").waitFor();
  }
  async function runSql(sql: string): Promise<void> {
    const club = (await rig.site.bindings()).CLUBS.getByName(id);
    await club.fetch("https://club/inspect", { method: "POST", body: JSON.stringify({ sql }) });
  }
  return { id, key, send, members, takeKey, runSql };
}

/** Everyone has done every task. */
export async function timeClass(rig: Rig, size: Size): Promise<Figure[]> {
  const { pupils, tasks } = CLASSES[size];
  const { id, key, send, members, takeKey, runSql } = await makeClub(rig, pupils);
  const deck = await rig.json<{ id: string }>({
    path: "/api/decks?study=true",
    body: fileOf(CARDS),
  });
  for (let task = 1; task <= tasks; task++) {
    await send("/lessons", { theme: deck.id, due: TODAY });
    const missed = [1, 2, 3].map((step) => 1 + ((task * step) % CARDS));
    await send(`/tasks/${task}/results`, { id: "1".repeat(24), missed }, members[0]?.key);
  }
  // Handing them all in would take a minute. The club lists who has done what again when it must.
  await runSql(`INSERT INTO ledger SELECT value, name, ledger.json
    FROM ledger, json_each('${JSON.stringify(members.slice(1).map((it) => it.id))}')
    WHERE member = 1 AND name LIKE 'task %'`);
  await runSql("DELETE FROM ledger WHERE name = 'doers'");
  const { rows } = await rig.json<Markbook>({ path: `/api/clubs/${id}/markbook` }, key);
  if (rows.flatMap(({ results }) => results.filter(Boolean)).length !== pupils * tasks)
    throw new Error("The markbook is not full.");
  return rig.time(`${pupils} pupils, ${tasks} tasks`, takeKey, async (phone) => {
    await phone.visit(`/club?id=${id}`, "button.club-task", "Class: its page");
    await phone.openPanel("button.club-task", ".register li", "Register");
    await phone.visit(`/markbook?id=${id}`, ".marks td", "Markbook: its page");
    await phone.openPanel(".marks a", ".record h2", "Markbook: a pupil");
    await phone.openPanel(".controls a", ".marks td", "Markbook: the whole class");
  });
}

/** Everyone has won every daily this week. */
export async function timeClub(rig: Rig, size: Size): Promise<Figure[]> {
  const { id, send, members, takeKey, runSql } = await makeClub(rig, MEMBERS[size]);
  for (const game of GAME_IDS)
    await send("/results", { token: (await win(rig, game)).token }, members[0]?.key);
  await runSql(spreadResults(TODAY, members.length, 2));
  return rig.time(`${members.length} members`, takeKey, async (phone) => {
    await phone.visit(`/club?id=${id}`, ".club-results li", "Club: its page");
    await phone.tap(".switch button:last-child", ".club-results li", "Club: another game");
    await phone.openPanel(".pager button", ".pager h2", "Club: the day before");
  });
}
