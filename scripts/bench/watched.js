// The built Worker, with a way in to its clubs for filling them and counting their rows.

// The spy must be in place before the Worker starts.
import "./spy.js";
import built, { Club as BuiltClub } from "../../build/index.js";
import { watchedClub } from "../lib/watched-club.js";
import { kill } from "./spy.js";

export { Room } from "../../build/index.js";
export const Club = watchedClub(BuiltClub);

/** Once set, every club and room answers with these bytes at no cost, which leaves the Worker's own share. */
let recorded;

const playingBack = (clubs) =>
  new Proxy(clubs, {
    get: (real, name) =>
      name === "getByName" ? () => ({ fetch: async () => new Response(recorded) }) : real[name],
  });

export default {
  async fetch(request, env, context) {
    if (request.url.endsWith("/recorded")) {
      recorded = await request.arrayBuffer();
      return new Response("{}");
    }
    if (request.url.endsWith("/kill")) return new Response(kill());
    if (request.url.endsWith("/sweep"))
      return new Response(
        await built.scheduled({ cron: "0 * * * *", scheduledTime: Date.now() }, env, context),
      );
    const [, id] = /\/(\w+)\/inspect$/.exec(request.url) ?? [];
    if (id) return env.CLUBS.getByName(id).fetch(request);
    return built.fetch(
      request,
      recorded ? { ...env, CLUBS: playingBack(env.CLUBS), ROOMS: playingBack(env.ROOMS) } : env,
      context,
    );
  },
};
