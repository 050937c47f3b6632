// The board of a full club in which everyone wins every daily, after a week and after a year.
import type { ClubBoard, Membership, NewClub, View } from "../../web/api/types.ts";
import { GAME_IDS } from "../../web/games/registry.ts";
import { type Call, post } from "../lib/client.ts";
import { spreadResults } from "../lib/club-years.ts";
import { warmCpu, workersShare } from "./cpu.ts";
import { type Figure, ms } from "./figure.ts";
import { TODAY, type Worker, withWorker } from "./workerd.ts";

const MEMBERS = 300;
const MOST_MS = 10;

export function measureClubs(): Promise<Figure[]> {
  return withWorker("watched", async (worker) => {
    const { id } = await worker.json<NewClub>(post("/api/clubs", { name: "A school" }));
    const join = (number: number) =>
      worker.json<Membership>(post(`/api/clubs/${id}/members`, { name: `Member ${number}` }));
    const { key } = await join(1);
    for (let number = 2; number <= MEMBERS; number++) await join(number);
    const asMember = (call: Call): Call => ({
      ...call,
      headers: { authorization: `Bearer ${key}` },
    });
    const inspect = (sql?: string) =>
      worker.json<{ read: number }>(post(`/${id}/inspect`, { sql }));
    for (const game of GAME_IDS) {
      const { token } = await win(worker, game);
      await worker.send(asMember(post(`/api/clubs/${id}/results`, { token })));
    }

    const board = asMember({ path: `/api/clubs/${id}/board?date=${TODAY}` });
    const rowsRead = async (weeks: number) => {
      await inspect(spreadResults(TODAY, MEMBERS, weeks));
      const { rows } = await worker.json<ClubBoard>(board);
      if (rows.length !== MEMBERS * GAME_IDS.length) throw new Error("The board is not full.");
      return (await inspect()).read;
    };
    const [week, year] = [await rowsRead(1), await rowsRead(53)];
    const [[whole], cpu] = [
      await warmCpu(worker, board),
      await workersShare(board, await worker.send(board)),
    ];
    return [
      {
        name: `The board of ${MEMBERS} after a year: the Worker's share`,
        value: `${ms(cpu)} cold`,
        target: { text: `under ${MOST_MS} ms`, met: cpu < MOST_MS },
      },
      { name: "Worker and club together", value: `${ms(whole)} warm` },
      {
        name: "Rows that it reads",
        value: `${year} (after a week: ${week})`,
        target: { text: "no more than after a week", met: year <= week },
      },
    ];
  });
}

/** With as long a grid as a usual win has. */
export async function win(worker: Pick<Worker, "json">, game: string): Promise<View> {
  let view = await worker.json<View>(post("/api/games", { game, date: TODAY }));
  const play = (move: string) => worker.json<View>(post("/api/moves", { token: view.token, move }));
  for (const move of winningMoves(await play("give_up"))) view = await play(move);
  return view;
}

function winningMoves(givenUp: View): string[] {
  switch (givenUp.game) {
    case "word":
      return ["soare", "unlit", "pygmy", `${givenUp.answer}`];
    case "hangman":
      return [...new Set(`qzx${givenUp.answer}`)];
    case "quiz":
      return [..."0123012301"];
    case "groups":
      return (givenUp.groups ?? []).map(({ tiles }) => tiles.join());
    case "crossword":
      return [givenUp.entries.map(({ id, answer }) => `${id}:${answer}`).join()];
  }
}
