-- Deck format 2 kept the text of a removed card, and went on dealing it. Format 3 keeps only its place.
-- A stored card is [front, back, group, the revision that removed it], 100 to a chunk, and a list has
-- 400 entries to a chunk. A group of '' repeats the one before, so a name that the next card needs stays.
CREATE TABLE removed_cards AS
SELECT deck, number, number * 100 + card.key AS place
FROM decks
JOIN deck_chunks ON deck = decks.id AND list = 'cards'
JOIN json_each(data) AS card
WHERE format = 2 AND outline ->> 'removed' > 0 AND json_array_length(card.value) = 4;

CREATE INDEX removed_places ON removed_cards (deck, place);

UPDATE deck_chunks
SET data = (
  SELECT json_group_array(json(iif(
    json_array_length(card.value) < 4,
    card.value,
    json_array('', '', iif((
      SELECT next.value ->> 2 = '' FROM json_each(data) AS next
      WHERE next.key > card.key AND NOT (json_array_length(next.value) = 4 AND next.value ->> 2 IS '')
      LIMIT 1
    ), card.value ->> 2, NULL), card.value ->> 3)
  )))
  FROM json_each(data) AS card
)
WHERE list = 'cards' AND (deck, number) IN (SELECT deck, number FROM removed_cards);

UPDATE decks
SET format = 3, outline = json_set(outline, '$.lists', json((
  SELECT json_group_object(summary.key, json_patch(summary.value, json_object('erased', json(nullif((
    SELECT json_group_array(number * 400 + entry.key)
    FROM deck_chunks JOIN json_each(data, '$.cards') AS entry
    WHERE deck = decks.id AND list = summary.key
      AND entry.value IN (SELECT place FROM removed_cards WHERE removed_cards.deck = decks.id)
  ), '[]')))))
  FROM json_each(outline, '$.lists') AS summary
)))
WHERE id IN (SELECT deck FROM removed_cards);

-- Each row is counted with 128 bytes more, and the deck's own with 320 for its name.
UPDATE decks
SET bytes = length(CAST(outline AS BLOB)) + 448
  + (SELECT sum(length(CAST(data AS BLOB)) + 128) FROM deck_chunks WHERE deck = decks.id)
WHERE id IN (SELECT deck FROM removed_cards);

DROP TABLE removed_cards;
