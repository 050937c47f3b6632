// Prints every figure of docs/performance.md beside its target, or one group: npm run bench -- reviews
import { cpus } from "node:os";
import { measureCapacity } from "../bench/capacity.ts";
import { measureClubs } from "../bench/clubs.ts";
import { measureCrosswords } from "../bench/crosswords.ts";
import { measureDecks } from "../bench/decks.ts";
import { measureEditing } from "../bench/editing.ts";
import { type Figure, print } from "../bench/figure.ts";
import { measureMarkbook } from "../bench/markbook.ts";
import { measureMemory } from "../bench/memory.ts";
import { measureOldSite } from "../bench/old-site.ts";
import { measurePage } from "../bench/page.ts";
import { measureAge, measureRequests } from "../bench/requests.ts";
import { measureReviews } from "../bench/reviews.ts";
import { measureRooms } from "../bench/rooms.ts";
import { measureRoutes } from "../bench/routes.ts";
import { measureSync } from "../bench/sync.ts";
import { measureTaps } from "../bench/taps.ts";
import { measureThroughput } from "../bench/throughput.ts";
import { measureWorkbooks } from "../bench/workbooks.ts";
import { build } from "../lib/build.ts";
import { announce, outputOf } from "../setup/commands.js";

const groups: Record<string, () => Promise<Figure[]>> = {
  page: measurePage,
  taps: measureTaps,
  throughput: measureThroughput,
  requests: measureRequests,
  reviews: measureReviews,
  crosswords: measureCrosswords,
  routes: measureRoutes,
  age: measureAge,
  old: measureOldSite,
  decks: measureDecks,
  editing: measureEditing,
  workbooks: measureWorkbooks,
  rooms: measureRooms,
  clubs: measureClubs,
  markbook: measureMarkbook,
  sync: measureSync,
  capacity: measureCapacity,
  memory: measureMemory,
};

const [only] = process.argv.slice(2);
if (only !== undefined && !(only in groups)) {
  throw new Error(`There is no "${only}" group. Choose from: ${Object.keys(groups).join(", ")}.`);
}
if (process.platform !== "linux" && only !== "page" && only !== "taps") {
  throw new Error("The Worker's benchmarks read CPU time and memory from /proc, so need Linux.");
}

await build();
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${outputOf("workerd", ["--version"])}`);
for (const [name, measure] of Object.entries(groups)) {
  if (only !== undefined && only !== name) continue;
  announce(name);
  for (const figure of await measure()) {
    print(figure);
    if (figure.target?.met === false) process.exitCode = 1;
  }
}
