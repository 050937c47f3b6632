-- Players' encrypted copies. src/platform/sync_store.rs says how each column is kept cheap to write.
CREATE TABLE sync_copies (
  id TEXT PRIMARY KEY,
  key_hash TEXT NOT NULL,
  etag TEXT NOT NULL,
  -- The room that is set aside for it.
  bytes INTEGER NOT NULL,
  used_on TEXT NOT NULL,
  -- What `used_on` was when the sweep last looked. Only this one has an index, so a use writes one row.
  swept_from TEXT NOT NULL,
  -- In base64, since D1 sends a BLOB as a JSON list of numbers.
  data TEXT NOT NULL
);
CREATE INDEX sync_copies_to_sweep ON sync_copies (swept_from);

CREATE TRIGGER sync_copy_added AFTER INSERT ON sync_copies BEGIN
  UPDATE deck_storage SET used = used + NEW.bytes;
END;

CREATE TRIGGER sync_copy_resized AFTER UPDATE OF bytes ON sync_copies
WHEN NEW.bytes <> OLD.bytes BEGIN
  UPDATE deck_storage SET used = used + NEW.bytes - OLD.bytes;
END;

CREATE TRIGGER sync_copy_removed AFTER DELETE ON sync_copies BEGIN
  UPDATE deck_storage SET used = used - OLD.bytes;
END;
