// What scripts/lib/worker.ts builds from lib.rs, declared so that tsc needs no build.
declare module "#worker" {
  export function fetch(request: Request, env: unknown, context: unknown): Promise<Response>;
  export function scheduled(event: unknown, env: unknown, context: unknown): Promise<void>;
  export function rehearse(env: object, context: object): Promise<string[]>;
  /** workers-rs counts the Wasm's starts. Like any call, this first starts it if it was cut off. */
  export function __worker_init_state(): { instanceId: number };

  export interface DurableObject {
    fetch(request: Request): Promise<Response>;
    alarm(): Promise<unknown>;
    webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<unknown>;
    webSocketClose(socket: WebSocket, code: number, why: string, clean: boolean): Promise<unknown>;
    webSocketError(socket: WebSocket, error: unknown): Promise<unknown>;
  }
  export const Club: new (state: unknown, env: unknown) => DurableObject;
  export const Room: typeof Club;
}
