// A club, by way of the API.
import assert from "node:assert/strict";

let addresses = 0;

/** Each comes from an address of its own, to pass the limiter. */
export async function makeClub(site, request = {}) {
  const from = { "cf-connecting-ip": `198.19.${++addresses >> 8}.${addresses & 255}` };
  const made = await site.post("/api/clubs", { name: "Sunday table", ...request }, from);
  assert.equal(made.status, 201, made.text);
  return openClub(site, made.body);
}

export function openClub(site, { id, key }) {
  const owner = { key };
  /** Gives the whole reply. */
  const ask = (who, method, path = "", json = undefined) =>
    site.request(`/api/clubs/${id}${path}`, {
      method,
      headers: who ? { authorization: `Bearer ${who.key}` } : {},
      body: json && JSON.stringify(json),
    });
  async function must(...request) {
    const reply = await ask(...request);
    assert.ok(reply.status < 300, reply.text);
    return reply.body;
  }
  return {
    id,
    owner,
    ask,
    must,
    join: (name) => must(null, "POST", "/members", { name }),
    handIn: (member, { token }, more) => must(member, "POST", "/results", { token, ...more }),
    board: (who, date) => must(who, "GET", `/board?date=${date}`),
    setTask: (task) => must(owner, "POST", "/tasks", task),
    register: (task) => must(owner, "GET", `/tasks/${task.id}`),
    /** See scripts/lib/watched-club.js. */
    async inspect(request = {}) {
      const stub = (await site.bindings()).CLUBS.getByName(id);
      const init = { method: "POST", body: JSON.stringify(request) };
      return (await stub.fetch("https://club/inspect", init)).json();
    },
  };
}
