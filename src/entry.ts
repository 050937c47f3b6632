// The module that Cloudflare runs. It passes each event to the Wasm, which starts itself again after
// a panic or a CPU kill. workers-rs's own entry module builds several proxies for every request.
import * as wasm from "#worker";
import { STAND_INS } from "./stand-ins.ts";

// Here it runs only at true start-up. Wasm that starts again does so inside a request, which has no
// time to spare.
for (const fault of await wasm.rehearse(STAND_INS, { waitUntil() {} })) {
  console.error({ event: "rehearsal_failed", error: fault });
}

export default { fetch: wasm.fetch, scheduled: wasm.scheduled };

/** A Durable Object can outlive the Wasm that holds its state, and then wakes from storage anew. */
class Renewed {
  readonly #make: () => wasm.DurableObject;
  #made?: { object: wasm.DurableObject; instanceId: number };

  constructor(make: () => wasm.DurableObject) {
    this.#make = make;
  }

  get object(): wasm.DurableObject {
    const { instanceId } = wasm.__worker_init_state();
    if (this.#made?.instanceId !== instanceId) this.#made = { object: this.#make(), instanceId };
    return this.#made.object;
  }

  fetch(request: Request): Promise<Response> {
    return this.object.fetch(request);
  }

  alarm(): Promise<unknown> {
    return this.object.alarm();
  }
}

export class Club extends Renewed {
  constructor(state: unknown, env: unknown) {
    super(() => new wasm.Club(state, env));
  }
}

export class Room extends Renewed {
  constructor(state: unknown, env: unknown) {
    super(() => new wasm.Room(state, env));
  }

  webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<unknown> {
    return this.object.webSocketMessage(socket, message);
  }

  webSocketClose(socket: WebSocket, code: number, why: string, clean: boolean): Promise<unknown> {
    return this.object.webSocketClose(socket, code, why, clean);
  }

  webSocketError(socket: WebSocket, error: unknown): Promise<unknown> {
    return this.object.webSocketError(socket, error);
  }
}
