-- A deck's (?1) chunks. Each of those wanted (?2) is a list, a range of numbers, and perhaps some cards
-- of which a chunk must name one. Searching its text for them reads no more rows.
SELECT list, number, data
FROM json_each(?2) AS wanted
CROSS JOIN deck_chunks
  ON deck = ?1 AND list = wanted.value ->> 0
  AND number >= wanted.value ->> 1 AND number < wanted.value ->> 2
WHERE wanted.value ->> 3 IS NULL OR EXISTS (
  SELECT 1 FROM json_each(wanted.value -> 3) AS card
  WHERE instr(',' || trim(data -> 'cards', '[]') || ',', ',' || card.value || ',')
)
