import * as t from "#text/clubs.ts";
import { messageOf } from "../api/client.ts";
import type { LessonRequest, Task, TaskRequest } from "../api/types.ts";
import type { KeptClub } from "../store/clubs.ts";
import { clubApi } from "./api.ts";

type Request = TaskRequest | LessonRequest;

/** One form gives each class its task once, however often it is sent and whatever replies are lost. */
export function taskSender() {
  /** For each class that has been sent some work, its last task from before. */
  const before = new Map<string, number>();

  async function send({ id, ownerKey }: KeptClub, request: Request): Promise<void> {
    const api = clubApi(id, ownerKey);
    const work = workOf(request);
    const [{ tasks }, last] = [await api.describe(), before.get(id + work)];
    const isIt = ({ id, start, learn }: Task) =>
      id > (last ?? Infinity) && workOf({ ...start, ...learn }) === work;
    const arrived = tasks.find(isIt);
    before.set(id + work, last ?? tasks.at(-1)?.id ?? 0);
    await (arrived ? api.changeTask(arrived.id, request) : api.setTask(request));
  }

  return async (classes: KeptClub[], request: Request): Promise<void> => {
    const outcomes = await Promise.allSettled(classes.map((club) => send(club, request)));
    const failed = classes.filter((_, at) => outcomes[at]?.status === "rejected");
    const { reason } = outcomes.find((it) => it.status === "rejected") ?? {};
    if (failed.length === classes.length) throw reason;
    if (failed[0])
      throw new Error(
        t.notSureItIsSetFor(failed.map(({ name }) => name).join(", "), messageOf(reason)),
      );
  };
}

function workOf({
  theme,
  game,
  groups = [],
}: {
  theme?: string;
  game?: string;
  groups?: string[] | null;
}): string {
  return JSON.stringify([theme, game, groups]);
}
