import { type Failure, send } from "../api/client.ts";
import { bearer, call } from "../api/keyed.ts";
import type {
  Club,
  ClubBoard,
  ClubChangeRequest,
  LearnedRequest,
  LessonRequest,
  Markbook,
  Membership,
  Receipt,
  Register,
  TaskChangeRequest,
  TaskRequest,
} from "../api/types.ts";

export type ClubApi = ReturnType<typeof clubApi>;

/** A club's routes, as the holder of `key` uses them. */
export function clubApi(id: string, key?: string) {
  const club = `clubs/${encodeURIComponent(id)}`;
  const ask = <T>(method: string, path: string, body?: object) =>
    call<T>(method, club + path, key, body);
  /** A reply that was lost may have been a yes, so finding it `gone` is as good as one. */
  const unless = (gone: string) => (why: Failure) => {
    if (why.code !== gone) throw why;
  };
  const erase = (path: string, gone: string) => ask<void>("DELETE", path).catch(unless(gone));
  const file = (path: string) =>
    send(`${club}${path}?format=csv`, { headers: bearer(key) }, (reply) => reply.blob());
  return {
    describe: () => ask<Club>("GET", ""),
    change: (change: ClubChangeRequest) => ask<Club>("PATCH", "", change),
    delete: () => erase("", "unknown_club"),
    restore: () => ask<Club>("POST", "/restore"),
    erase: () => erase("?erase=true", "unknown_club"),

    join: (name: string, key: string) => ask<Membership>("POST", "/members", { name, key }),
    joinByCode: (code: string, key: string) => ask<Membership>("POST", "/members", { code, key }),
    renewCode: () => ask<unknown>("POST", "/code"),
    addNames: (names: string[]) => ask<Club>("POST", "/roster", { names }),
    merge: (member: number, other: number) =>
      ask<unknown>("POST", `/members/${member}/merge`, { other }).catch(unless("not_found")),
    rename: (member: number, name: string) => ask<unknown>("PATCH", `/members/${member}`, { name }),
    renewKey: (member: number) => ask<Membership>("POST", `/members/${member}/key`),
    remove: (member: number) => erase(`/members/${member}`, "not_found"),
    restoreMember: (member: number) => ask<unknown>("POST", `/members/${member}/restore`),
    eraseMember: (member: number) => erase(`/members/${member}?erase=true`, "not_found"),
    leave: (member: number) => erase(`/members/${member}`, "wrong_key"),

    handIn: (token: string, at: number) => ask<Receipt>("POST", "/results", { token, at }),
    handInLearned: (task: number, learned: LearnedRequest) =>
      ask<Receipt>("POST", `/tasks/${task}/results`, learned),
    board: (date: string) => ask<ClubBoard>("GET", `/board?date=${date}`),

    setTask: (task: TaskRequest | LessonRequest) =>
      ask<unknown>("POST", "game" in task ? "/tasks" : "/lessons", task),
    changeTask: (task: number, change: TaskChangeRequest) =>
      ask<unknown>("PATCH", `/tasks/${task}`, change),
    reset: (task: number, member: number) =>
      ask<void>("DELETE", `/tasks/${task}/results/${member}`),
    deleteTask: (task: number) => erase(`/tasks/${task}`, "not_found"),
    register: (task: number) => ask<Register>("GET", `/tasks/${task}`),
    registerFile: (task: number) => file(`/tasks/${task}`),
    markbook: () => ask<Markbook>("GET", "/markbook"),
    markbookFile: () => file("/markbook"),
  };
}
