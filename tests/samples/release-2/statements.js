// Each statement that release 2 (e711da0) sent to D1, from its src/platform/, with values in an order that
// takes a deck through its life. Never change the SQL: when one fails, mend the migration.
import { readFileSync } from "node:fs";

const file = (name) => readFileSync(new URL(`sql/${name}.sql`, import.meta.url), "utf8");
const DAY = "2026-12-25";
const [NEW, UPLOAD] = ["a", "b"].map((digit) => digit.repeat(32));
const REPLACES = "upload IS NOT NULL AND upload ->> 'replaces'";
const COLUMNS = "id, name, bytes, first_day, coalesce(last_played, (SELECT max(date) FROM tallies WHERE theme = id)) AS played";
const WORST = "(SELECT deck, count(*) AS count, max(date) AS latest FROM reports GROUP BY deck ORDER BY count DESC, latest DESC, deck LIMIT 25)";
const ADD = "INSERT INTO decks (id, key_hash, name, first_day, format, outline, bytes, revision, cards_since, writes, upload) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)";
const PUT = "INSERT INTO deck_chunks (deck, list, number, data) VALUES (?1, 'cards', 0, ?2) ON CONFLICT DO UPDATE SET data = excluded.data";
const FINISH = "INSERT INTO finished_games (date, id, theme, game, outcome, deck_revision) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
const TALLY = "SELECT outcome, count FROM tallies WHERE theme = ? AND date = ? AND game = ?";
const STORAGE = "SELECT used, ? AS room, (SELECT count(*) FROM decks WHERE upload IS NULL) AS decks FROM deck_storage";
export const CHANGE = "UPDATE decks SET key_hash = ?2, name = ?3, first_day = ?4, format = ?5, outline = ?6, bytes = ?7, revision = ?8, cards_since = ?9, writes = ?10, upload = ?11 WHERE id = ?1";
export const READ = "SELECT key_hash, name, first_day, format, outline, bytes, revision, cards_since, writes, upload FROM decks WHERE id = ?";

/** `deck` is a row of the recorded decks. */
export const statements = ({ id, writes, outline }) => [
  ["SELECT upload FROM deck_storage, tallies, budgets, decks LIMIT 1"],
  [READ, id],
  [file("chunks"), id, '[["cards",0,9,null],["words",0,9,[2]]]'],
  [file("draw"), id, writes, "questions", "[0, 3]", 400, 100],
  ["SELECT data FROM decks JOIN deck_chunks ON deck = id WHERE id = ? AND writes = ? AND list = ? AND number % ? = ? ORDER BY number", id, writes, "words spelled", 1, 0],

  [file("spend"), DAY, 1, 4500, 9e6, 10, 900, `["${NEW}"]`, "[]", null],
  [ADD, NEW, "hash", "New", DAY, 2, outline, 900, 1, 1, 1, null],
  [PUT, NEW, '[["cat","gato"]]'],
  ["UPDATE deck_storage SET spare = ? - used", 3e8],
  [CHANGE, NEW, "hash", "Renamed", DAY, 2, outline, 950, 2, 1, 2, null],
  ["UPDATE decks SET last_played = ?2 WHERE id = ?1 AND last_played IS NOT ?2", NEW, DAY],
  [READ, NEW],

  [`DELETE FROM decks WHERE ${REPLACES} = ?`, NEW],
  [ADD, UPLOAD, "hash", "", DAY, 2, outline, 800, 1, 1, 1, `{"replaces":"${NEW}","expires":5}`],
  [PUT, UPLOAD, '[["dog","perro"]]'],
  [STORAGE, 3e8],
  [CHANGE, NEW, "hash", "Replaced", DAY, 2, outline, 800, 3, 3, 3, null],
  ["DELETE FROM deck_chunks WHERE deck = ? AND list <> ?", NEW, ""],
  ["UPDATE decks SET key_hash = (SELECT key_hash FROM decks WHERE id = ?2) WHERE id = ?1", NEW, UPLOAD],
  ["UPDATE deck_chunks SET deck = ?1 WHERE deck = ?2", NEW, UPLOAD],
  ["DELETE FROM decks WHERE upload IS NOT NULL AND upload ->> 'expires' < ?", 6],
  [file("chunks"), NEW, '[["cards",0,9,null]]'],

  [FINISH, DAY, "one", "food", "word", "3", null],
  [FINISH, DAY, "two", NEW, "word", "4", 3],
  [TALLY, "food", DAY, "word"],
  [TALLY, NEW, DAY, "word"],

  ["INSERT INTO reports (deck, reason, date) SELECT id, ?2, ?3 FROM decks WHERE id = ?1 AND (SELECT count(*) FROM reports WHERE deck = ?1) < ?4 ON CONFLICT DO NOTHING", NEW, "Rude", DAY, 5],
  ["SELECT reason AS data FROM reports WHERE deck = ?", NEW],
  [`SELECT ${COLUMNS} FROM ${WORST} CROSS JOIN decks ON id = deck ORDER BY count DESC, latest DESC, deck`],
  [`SELECT deck, reason, date FROM ${WORST} JOIN reports USING (deck) ORDER BY date DESC`],
  ...["bytes DESC", "played DESC", "coalesce(played, first_day)"].map((order) =>
    [`SELECT ${COLUMNS} FROM decks WHERE upload IS NULL ORDER BY ${order}, id LIMIT ? OFFSET ?`, 26, 0]),
  ["DELETE FROM reports WHERE deck = ?", NEW],

  [`DELETE FROM decks WHERE id = ?1 OR ${REPLACES} = ?1`, NEW],
  [STORAGE, 3e8],
  ["DELETE FROM finished_games WHERE (date, id) IN (SELECT date, id FROM finished_games WHERE date < ? LIMIT ?)", DAY, 10000],
  ["DELETE FROM budgets WHERE date < ?", "2026-12-26"],
];
