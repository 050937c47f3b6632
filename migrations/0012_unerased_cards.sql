-- Release 2 serves on after 0007 has run, and for long if the deploy is cut off. A card that it removed
-- then would keep its text and be dealt for good, so that edit fails until the new code serves.
CREATE TRIGGER card_left_unerased BEFORE UPDATE OF outline ON decks
WHEN NEW.format = 2 AND NEW.outline ->> 'removed' > 0 BEGIN
  SELECT RAISE(ABORT, 'upgrade_unfinished');
END;
