import { Failure } from "../../api/client.ts";

const PAUSES_MS = [300, 1500];

export function codeOf(error: unknown): string | undefined {
  return (error as Failure).code;
}

/** Whether the request may not have arrived, or its reply may have been lost. */
export function isDropped(error: unknown): boolean {
  return error instanceof Failure && !error.code;
}

/** Rides out a short break in the connection. Only for requests that are safe to repeat. */
export async function patiently<T>(request: () => Promise<T>): Promise<T> {
  for (const pause of PAUSES_MS) {
    try {
      return await request();
    } catch (error) {
      if (!isDropped(error) || !navigator.onLine) throw error;
      await new Promise((wake) => setTimeout(wake, pause));
    }
  }
  return request();
}
