-- Adds a `Cost` to a visitor's day. A chunk that goes or moves is a row and its entry in the index.
WITH discarded AS (SELECT id FROM decks WHERE upload IS NOT NULL AND upload ->> 'replaces' = ?9)
INSERT INTO budgets (date, visitor, most_rows, most_bytes, rows, bytes)
VALUES (
  ?1, ?2, ?3, ?4,
  ?5 + 2 * (
    SELECT count(*) FROM deck_chunks
    WHERE deck IN (SELECT value FROM json_each(?8) UNION ALL SELECT id FROM discarded)
  ),
  ?6 - (
    SELECT total(bytes) FROM decks
    WHERE id IN (SELECT value FROM json_each(?7) UNION ALL SELECT id FROM discarded)
  )
)
ON CONFLICT DO UPDATE SET
  rows = rows + excluded.rows, most_rows = excluded.most_rows,
  bytes = bytes + excluded.bytes, most_bytes = excluded.most_bytes
