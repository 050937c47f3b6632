-- `revision` counts a deck's changes, and `cards_since` is the one that last replaced all its cards.
ALTER TABLE decks ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE decks ADD COLUMN cards_since INTEGER NOT NULL DEFAULT 1;
ALTER TABLE decks ADD COLUMN writes INTEGER NOT NULL DEFAULT 1;

-- A write that was worked out from an older state of the deck fails, and its batch is rolled back.
CREATE TRIGGER deck_written BEFORE UPDATE OF writes ON decks
WHEN NEW.writes <> OLD.writes + 1 BEGIN
  SELECT RAISE(ABORT, 'deck_changed');
END;

-- Results belong to the cards that they were played on.
CREATE TRIGGER deck_replaced AFTER UPDATE OF cards_since ON decks
WHEN NEW.cards_since <> OLD.cards_since BEGIN
  DELETE FROM tallies WHERE theme = NEW.id;
END;

-- The revision that a saved deck's game was dealt from. Null on a theme.
ALTER TABLE finished_games ADD COLUMN deck_revision INTEGER;

-- A game can outlive its cards, or its whole deck.
DROP TRIGGER game_finished;
CREATE TRIGGER game_finished AFTER INSERT ON finished_games
WHEN NEW.deck_revision IS NULL
  OR NEW.deck_revision >= (SELECT cards_since FROM decks WHERE id = NEW.theme) BEGIN
  INSERT INTO tallies VALUES (NEW.theme, NEW.date, NEW.game, NEW.outcome, 1)
  ON CONFLICT DO UPDATE SET count = count + 1;
END;
