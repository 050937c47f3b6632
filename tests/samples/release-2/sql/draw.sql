-- A hand in one read: each of the places (?4) in a list (?3) leads to a card's peers and then the card,
-- and each of those to its text. src/decks/chunks.rs has the shapes, and the chunks' sizes (?5, ?6).
WITH wanted AS (
  SELECT key AS turn, value / CAST(?5 AS INTEGER) AS number, value % CAST(?5 AS INTEGER) AS place
  FROM json_each(?4)
  WHERE (SELECT writes FROM decks WHERE id = ?1) = ?2
),
entries AS (
  SELECT turn, json_insert(
    coalesce(data -> 'peer_sets' -> (data -> 'peers' ->> place), '[]'),
    '$[#]',
    data -> 'cards' ->> place
  ) AS cards
  FROM wanted
  CROSS JOIN deck_chunks AS entry ON deck = ?1 AND list = ?3 AND entry.number = wanted.number
)
SELECT json_group_array(
  json_array(turn, card.key, card.value, data -> (card.value % CAST(?6 AS INTEGER)))
) AS data
FROM entries
CROSS JOIN json_each(entries.cards) AS card
CROSS JOIN deck_chunks ON deck = ?1 AND list = 'cards' AND number = card.value / CAST(?6 AS INTEGER)
