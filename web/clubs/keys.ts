import { slot } from "../store/storage.ts";

export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A join whose reply was lost may have worked, so trying that name again sends the same key. */
export function keyFor(id: string, name: string): { key: string; done(): void } {
  const tried = slot<{ name: string; key: string }>(`joining:${id}`, ({ key }) => key.at(0));
  const last = tried.read();
  const key = last?.name === name ? last.key : randomHex(32);
  tried.write({ name, key });
  return { key, done: tried.remove };
}
