-- What a deck's owner has chosen or written for one date's game. crates/core/src/cards/plan.rs has its JSON.
CREATE TABLE deck_plans (
  deck TEXT NOT NULL,
  date TEXT NOT NULL,
  game TEXT NOT NULL,
  data TEXT NOT NULL,
  PRIMARY KEY (deck, date, game)
) WITHOUT ROWID;

CREATE TRIGGER plan_added AFTER INSERT ON deck_plans BEGIN
  UPDATE deck_storage SET used = used + length(CAST(NEW.data AS BLOB));
END;

CREATE TRIGGER plan_removed AFTER DELETE ON deck_plans BEGIN
  UPDATE deck_storage SET used = used - length(CAST(OLD.data AS BLOB));
END;

-- As with its tallies, a deleted deck's plans are left for the sweep.
CREATE TABLE stale_plans (deck TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TRIGGER deck_plans_removed AFTER DELETE ON decks BEGIN
  INSERT OR IGNORE INTO stale_plans SELECT deck FROM deck_plans WHERE deck = OLD.id LIMIT 1;
END;
