-- What keeps a request's cost from growing with the site's age.

-- The outline without its older history, which is all that a deal of today's reads. It is derived, and
-- names the count of `writes` that it was made at.
ALTER TABLE decks ADD COLUMN recent TEXT;

-- The host's list is read from these two indexes, and its count of decks from the one row.
UPDATE decks SET last_played = (SELECT max(date) FROM tallies WHERE theme = id)
WHERE last_played IS NULL AND EXISTS (SELECT 1 FROM tallies WHERE theme = id);
CREATE INDEX decks_by_size ON decks (bytes DESC, id) WHERE upload IS NULL;
CREATE INDEX decks_by_play ON decks (last_played, first_day, id) WHERE upload IS NULL;

ALTER TABLE deck_storage ADD COLUMN decks INTEGER NOT NULL DEFAULT 0;
UPDATE deck_storage SET decks = (SELECT count(*) FROM decks WHERE upload IS NULL);

DROP TRIGGER deck_added;
CREATE TRIGGER deck_added AFTER INSERT ON decks BEGIN
  UPDATE deck_storage SET used = used + NEW.bytes, decks = decks + (NEW.upload IS NULL);
END;

DROP TRIGGER deck_resized;
CREATE TRIGGER deck_resized AFTER UPDATE OF bytes, upload ON decks BEGIN
  UPDATE deck_storage
  SET used = used + NEW.bytes - OLD.bytes, decks = decks + (NEW.upload IS NULL) - (OLD.upload IS NULL);
END;

DROP TRIGGER deck_removed;
CREATE TRIGGER deck_removed AFTER DELETE ON decks BEGIN
  UPDATE deck_storage SET used = used - OLD.bytes, decks = decks - (OLD.upload IS NULL);
END;

-- A deck's tallies are filed under its id until its cards are replaced, and then under this. The old ones
-- are left for the sweep, which removes a few each hour.
ALTER TABLE decks ADD COLUMN tallied_as TEXT;
CREATE TABLE stale_tallies (theme TEXT PRIMARY KEY) WITHOUT ROWID;

DROP TRIGGER deck_results_removed;
CREATE TRIGGER deck_results_removed AFTER DELETE ON decks BEGIN
  INSERT INTO stale_tallies SELECT theme FROM tallies WHERE theme = coalesce(OLD.tallied_as, OLD.id) LIMIT 1;
END;

DROP TRIGGER deck_replaced;
CREATE TRIGGER deck_replaced AFTER UPDATE OF cards_since ON decks
WHEN NEW.cards_since <> OLD.cards_since
  AND EXISTS (SELECT 1 FROM tallies WHERE theme = coalesce(OLD.tallied_as, OLD.id)) BEGIN
  INSERT INTO stale_tallies VALUES (coalesce(OLD.tallied_as, OLD.id));
  UPDATE decks SET tallied_as = id || ':' || cards_since WHERE id = NEW.id;
END;

DROP TRIGGER game_finished;
CREATE TRIGGER game_finished AFTER INSERT ON finished_games
WHEN NEW.deck_revision IS NULL
  OR NEW.deck_revision >= (SELECT cards_since FROM decks WHERE id = NEW.theme) BEGIN
  INSERT INTO tallies
  VALUES (coalesce((SELECT tallied_as FROM decks WHERE id = NEW.theme), NEW.theme), NEW.date, NEW.game, NEW.outcome, 1)
  ON CONFLICT DO UPDATE SET count = count + 1;
END;

-- What each visitor has used today by playing. src/platform/meter.rs adds to it in batches.
CREATE TABLE meters (
  date TEXT NOT NULL,
  visitor INTEGER NOT NULL,
  meter TEXT NOT NULL,
  used INTEGER NOT NULL,
  PRIMARY KEY (date, visitor, meter)
) WITHOUT ROWID;

-- Clubs and rooms whose alarm failed. The sweep rings each until it succeeds.
CREATE TABLE failed_alarms (
  id TEXT PRIMARY KEY,
  binding TEXT NOT NULL
) WITHOUT ROWID;
