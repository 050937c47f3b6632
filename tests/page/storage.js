import { mergeHistory, readHistory } from "../../web/store/transfer.ts";

/** Gives the page's modules an empty localStorage, and returns it. */
export function newStorage() {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.create(methods);
  return useStorage(storage);
}

export function useStorage(value) {
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  return value;
}

export async function importHistory(text) {
  return mergeHistory(await readHistory(text));
}
