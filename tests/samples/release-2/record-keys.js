// How keys.json was made: what record.js left out of storage.json.gz, written by release 2's own modules.
// It ran once, in a checkout of e711da0. Never run it again: when its test fails, mend the code.
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { exportFile } from "../../../web/history/transfer.ts";
import { hostKey } from "../../../web/store/host-key.ts";
import { keepDeck } from "../../../web/store/my-decks.ts";
import { hostedRooms, seats } from "../../../web/store/rooms.ts";
import { changeSettings } from "../../../web/store/settings.ts";
import { openProgress, recordAnswer } from "../../../web/study/progress.ts";
import { newStorage } from "../../page/storage.js";

const here = (name) => new URL(name, import.meta.url);
const recorded = (name) => JSON.parse(gunzipSync(readFileSync(here(`${name}.json.gz`))));
const now = Date.parse("2026-12-25T12:00:00Z");
Date.now = () => now;
globalThis.document = { documentElement: { dataset: {}, classList: { toggle() {} } } };
const storage = newStorage();

const { key, reply: { cards } } = recorded("replies").reads.find(({ path }) => path.endsWith("/cards"));
const deck = { id: recorded("database").decks[0].id, key, name: "spanish" };
const { room } = recorded("objects");
keepDeck(deck);
hostedRooms.keep({ code: room.code, key: room.key, name: "numbered" });
seats.keep({ code: room.code, key: room.seat, name: "Ann" });
hostKey.write({ key: "h".repeat(64) });
changeSettings({ scheme: "dark", hard: true });
const questions = openProgress(deck.id, cards).filter(({ side }) => side === "front");
recordAnswer(deck.id, questions[0], "known", now);
recordAnswer(deck.id, questions[1], "missed", now);
const sample = { now, deck, cards, storage, exported: JSON.parse(exportFile()) };
writeFileSync(here("keys.json"), `${JSON.stringify(sample)}\n`);
