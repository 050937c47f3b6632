// What the pages under a club's own have in common. They are for its owner, and print well.
import "../ui/page.css";
import "./paper.css";
import * as t from "#text/clubs.ts";
import type { Club } from "../api/types.ts";
import { keptClub } from "../store/clubs.ts";
import { upgradeClubs } from "../store/upgrade-clubs.ts";
import { byId, type Child, fill, set } from "../ui/dom.ts";
import { load } from "../ui/forms.ts";
import { type ClubApi, clubApi } from "./api.ts";

export function openOwnersPage(
  make: (id: string, club: Club, api: ClubApi) => Promise<Child[]>,
): void {
  const id = new URLSearchParams(location.search).get("id") || "none";
  const { title } = document;
  set(byId("back"), { href: `/club?id=${encodeURIComponent(id)}` });
  upgradeClubs();
  load(byId("content"), async () => {
    const key = keptClub(id)?.ownerKey;
    if (!key) throw new Error(t.onlyItsOwnerCanSee);
    const api = clubApi(id, key);
    const club = await api.describe();
    document.title = `${club.name} · ${title}`;
    fill(byId("name"), club.name);
    return make(id, club, api);
  });
}
