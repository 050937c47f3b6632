-- The last UTC date on which a deck was dealt or studied. It has no index, so noting one writes one row.
ALTER TABLE decks ADD COLUMN last_played TEXT;

-- What players have told the host about a deck. src/reports.rs says how few are kept.
CREATE TABLE reports (
  deck TEXT NOT NULL REFERENCES decks (id) ON DELETE CASCADE,
  reason TEXT NOT NULL,
  date TEXT NOT NULL,
  PRIMARY KEY (deck, reason)
) WITHOUT ROWID;
