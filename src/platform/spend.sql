-- Adds a `Cost` to a visitor's day. A new chunk is a row and its entry in the index. One that is
-- erased (?8) or overwritten (?10) counts once.
WITH discarded AS (SELECT id FROM decks WHERE upload IS NOT NULL AND upload ->> 'replaces' = ?9)
INSERT INTO budgets (date, visitor, most_rows, most_bytes, rows, bytes)
VALUES (
  ?1, ?2, ?3, ?4,
  ?5 + (
    SELECT count(*) FROM (SELECT value FROM json_each(?8) UNION ALL SELECT id FROM discarded)
    CROSS JOIN deck_chunks ON deck = value
  ) - (
    SELECT count(*) FROM json_each(?10) AS put CROSS JOIN deck_chunks
    ON deck = put.value ->> 0 AND list = put.value ->> 1 AND number = put.value ->> 2
  ),
  ?6 - (
    SELECT total(bytes) FROM decks
    WHERE id IN (SELECT value FROM json_each(?7) UNION ALL SELECT id FROM discarded)
  )
)
ON CONFLICT DO UPDATE SET
  rows = rows + excluded.rows, most_rows = excluded.most_rows,
  bytes = bytes + excluded.bytes, most_bytes = excluded.most_bytes
