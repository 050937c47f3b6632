//! Reading a hand of a deck from D1.

use super::Platform;
use super::database::Database;
use daydeck_core::cards::CardId;
use daydeck_core::cards::index::LENGTHS_PER_BLOCK;
use daydeck_core::decks::chunks::{self, CARDS_PER_CHUNK, ENTRIES_PER_CHUNK, StoredCard};
use daydeck_core::decks::{DeckId, Drawn};
use daydeck_core::problem::Result;

/// The entry's turn in the hand, the card's turn in the entry, and its id and text.
type DrawnRow = (usize, usize, CardId, StoredCard);

impl Platform {
    pub(super) async fn read_hand(
        &self,
        id: &DeckId,
        writes: u32,
        list: &str,
        places: &[usize],
    ) -> Result<Vec<Drawn>> {
        let (places, sizes) = (format!("{places:?}"), [ENTRIES_PER_CHUNK, CARDS_PER_CHUNK]);
        let values = [
            id.as_str().into(),
            writes.into(),
            list.into(),
            places.into(),
            sizes[0].into(),
            sizes[1].into(),
        ];
        let found = Database::open(&self.env)?.data(include_str!("draw.sql"), &values).await?;
        let mut rows: Vec<DrawnRow> = chunks::parse(&found.concat())?;
        rows.sort_by_key(|row| (row.0, row.1));

        let mut entries = Vec::new();
        for (turn, _, id, stored) in rows {
            entries.resize_with(turn + 1, Vec::new);
            entries[turn].push(stored.into_card(id));
        }
        Ok(entries
            .into_iter()
            .filter_map(|mut peers| Some(Drawn { card: peers.pop()?, peers }))
            .collect())
    }

    pub(super) async fn read_spellings(
        &self,
        id: &DeckId,
        writes: u32,
        list: &str,
        length: usize,
    ) -> Result<Option<String>> {
        let sql = "SELECT data FROM decks JOIN deck_chunks ON deck = id \
                   WHERE id = ? AND writes = ? AND list = ? AND number % ? = ? ORDER BY number";
        let list = chunks::spellings_list(list);
        let values = [
            id.as_str().into(),
            writes.into(),
            list.into(),
            LENGTHS_PER_BLOCK.into(),
            length.into(),
        ];
        let blocks = Database::open(&self.env)?.data(sql, &values).await?;
        Ok((!blocks.is_empty()).then(|| blocks.concat()))
    }
}
