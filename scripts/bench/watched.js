// The built Worker, with a way in to its clubs for filling them and counting their rows.
import built, { Club as BuiltClub } from "../../build/index.js";
import { watchedClub } from "../lib/watched-club.js";

export { Room } from "../../build/index.js";
export const Club = watchedClub(BuiltClub);

export default {
  fetch(request, env, context) {
    const [, id] = /\/(\w+)\/inspect$/.exec(request.url) ?? [];
    return id ? env.CLUBS.getByName(id).fetch(request) : built.fetch(request, env, context);
  },
};
