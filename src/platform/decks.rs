use super::{Budget, Platform};
use daydeck_core::day::Day;
use daydeck_core::decks::chunks::Chunk;
use daydeck_core::decks::{DeckId, Drawn, SavedDeck, Store, Wanted, Write};
use daydeck_core::problem::Result;

/// The site's decks, as one request sees them: in D1, or in memory during the warm-up.
pub struct Decks<'a> {
    pub(super) platform: &'a Platform,
    /// Who pays for what is written. Reading is free.
    pub(super) payer: Option<Budget<'a>>,
}

impl Store for Decks<'_> {
    async fn deck(&self, id: &DeckId) -> Result<Option<SavedDeck>> {
        match &self.platform.warm_up {
            Some(warm_up) => warm_up.decks.deck(id).await,
            None => self.platform.read_deck(id, None).await,
        }
    }

    async fn recent_deck(&self, id: &DeckId, day: Day) -> Result<Option<SavedDeck>> {
        match &self.platform.warm_up {
            Some(warm_up) => warm_up.decks.recent_deck(id, day).await,
            None => self.platform.read_deck(id, Some(day)).await,
        }
    }

    async fn card_bytes(&self, id: &DeckId) -> Result<usize> {
        match &self.platform.warm_up {
            Some(warm_up) => warm_up.decks.card_bytes(id).await,
            None => self.platform.read_card_bytes(id).await,
        }
    }

    async fn chunks(&self, id: &DeckId, wanted: &[Wanted]) -> Result<Vec<Chunk>> {
        match &self.platform.warm_up {
            Some(warm_up) => warm_up.decks.chunks(id, wanted).await,
            None => self.platform.read_chunks(id, wanted).await,
        }
    }

    async fn draw(
        &self,
        id: &DeckId,
        writes: u32,
        list: &str,
        places: &[usize],
    ) -> Result<Vec<Drawn>> {
        match &self.platform.warm_up {
            Some(warm_up) => warm_up.decks.draw(id, writes, list, places).await,
            None => self.platform.read_hand(id, writes, list, places).await,
        }
    }

    async fn spellings(
        &self,
        id: &DeckId,
        writes: u32,
        list: &str,
        length: usize,
    ) -> Result<Option<String>> {
        match &self.platform.warm_up {
            Some(warm_up) => warm_up.decks.spellings(id, writes, list, length).await,
            None => self.platform.read_spellings(id, writes, list, length).await,
        }
    }

    async fn write(&self, writes: &[Write<'_>], needs_room: bool) -> Result<()> {
        self.platform.write_decks(writes, needs_room, self.payer.as_ref()).await?;
        match &self.platform.warm_up {
            Some(warm_up) => warm_up.decks.write(writes, needs_room).await,
            None => Ok(()),
        }
    }
}

impl Platform {
    pub fn decks<'a>(&'a self, payer: Option<Budget<'a>>) -> Decks<'a> {
        Decks { platform: self, payer }
    }
}
