// Reads what the site says of itself, and holds its accounts of the featured themes to each other.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Cover, FeaturedDays, Health, Week } from "../../web/api/types.ts";
import type { Player } from "./player.ts";
import { daysAgo } from "./server.ts";

const DOCUMENT: object = JSON.parse(readFileSync("generated/openapi.json", "utf8"));

export async function readSite(player: Player): Promise<void> {
  const read = <T>(path: string) => player.ask<T>({ path: `/api/${path}` });
  const date = daysAgo(1);
  const feed = await read<string>("feed");
  assert.equal(feed.match(/<entry>/g)?.length, 14);
  assert(feed.includes(`date=${date}`) && feed.trimEnd().endsWith("</feed>"));

  const { theme } = await read<Cover>(`covers?game=word&date=${date}`);
  for (const path of [`featured?month=${date.slice(0, 7)}`, `week?date=${date}`]) {
    const { days } = await read<FeaturedDays | Week>(path);
    assert.equal(days.find((day) => day.date === date)?.theme, theme, path);
  }

  const { ok, edition } = await read<Health>("health");
  assert.deepEqual([ok, edition], [true, 3]);
  assert.deepEqual(await read("openapi.json"), DOCUMENT);
}
