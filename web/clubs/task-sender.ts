import * as t from "#text/clubs.ts";
import { messageOf } from "../api/client.ts";
import type { Club, LessonRequest, Task, TaskRequest } from "../api/types.ts";
import type { KeptClub } from "../store/clubs.ts";
import { clubApi } from "./api.ts";

/** Sending a request again reaches only the classes that don't have it yet. */
export function taskSender(known: Club | undefined) {
  const outcomes = new Map<string, "sent" | "set">();
  return async (classes: KeptClub[], request: TaskRequest | LessonRequest): Promise<void> => {
    const isIt = ({ id, start, learn, due, title = "" }: Task) =>
      !known?.tasks.some((old) => old.id === id && old.due === due) &&
      `${[(start ?? learn)?.theme, start?.game, due, title]}` ===
        `${[request.theme, "game" in request ? request.game : "", request.due, request.title?.trim()]}`;
    for (const { id, name, ownerKey } of classes) {
      const [api, attempt] = [clubApi(id, ownerKey), id + JSON.stringify(request)];
      try {
        // A request whose reply was lost may have worked, and the class would get the task twice.
        if (outcomes.get(attempt) === "sent" && (await api.describe()).tasks.slice(-1).some(isIt))
          outcomes.set(attempt, "set");
        if (outcomes.get(attempt) === "set") continue;
        outcomes.set(attempt, "sent");
        await api.setTask(request);
        outcomes.set(attempt, "set");
      } catch (failure) {
        throw id === classes[0]?.id
          ? failure
          : new Error(t.setForSomeBut(name, messageOf(failure)));
      }
    }
  };
}
