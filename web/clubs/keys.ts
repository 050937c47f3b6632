import { randomHex } from "../api/hex.ts";
import { changeClub, keptClub } from "../store/clubs.ts";
import { type KeyChange, keyChange } from "../store/key-change.ts";
import { slot } from "../store/storage.ts";

function joining(id: string) {
  return slot<{ name: string; key: string; shown?: string }>(`joining:${id}`, ({ key }) =>
    key.at(0),
  );
}

/** A join whose reply was lost may have worked, so trying that name again sends the same key. */
export function keyFor(id: string, name: string, shown?: string): { key: string; done(): void } {
  const tried = joining(id);
  const last = tried.read();
  const key = last?.name === name ? last.key : randomHex(32);
  tried.write({ name, key, shown });
  return { key, done: tried.remove };
}

/** The name of such a join, which the club no longer offers. */
export function unfinishedJoin(id: string): string[] {
  const { shown } = joining(id).read() ?? {};
  return shown ? [shown] : [];
}

let newOwnerKey: string | undefined;

export function ownerKeyChange(id: string): KeyChange {
  return keyChange("clubs", { id, key: keptClub(id)?.ownerKey ?? "" }, (ownerKey) => {
    newOwnerKey = ownerKey;
    changeClub(id, (club) => Object.assign(club, { ownerKey }));
  });
}

/** Whether this page made the key. */
export function isNewKey(key: string): boolean {
  return key === newOwnerKey;
}
