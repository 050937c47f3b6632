import { type IDBPDatabase, openDB } from "idb";

/** A database with one store, or undefined if the browser won't open it. */
export function openDatabase(name: string, store: string): Promise<IDBPDatabase | undefined> {
  const open = async () =>
    openDB(name, 1, { upgrade: (made) => void made.createObjectStore(store) });
  return open().catch(() => undefined);
}
