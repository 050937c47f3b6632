use super::chunks::Chunk;
use super::{DeckId, SavedDeck};
use crate::cards::Shelf;
use crate::problem::Result;

/// Where decks are kept.
#[expect(async_fn_in_trait, reason = "a Worker has one thread, so no future needs to be Send")]
pub trait Store: Shelf {
    async fn deck(&self, id: &DeckId) -> Result<Option<SavedDeck>>;

    /// The data of every chunk of one list, in order.
    async fn chunks(&self, id: &DeckId, list: &str) -> Result<Vec<String>>;

    /// Does all of it or none. Fails with `DeckChanged` if another write has landed first.
    async fn write(&self, write: Write<'_>) -> Result<()>;
}

pub struct Write<'a> {
    /// The deck as it will be. It is new if this is its first write.
    pub deck: &'a SavedDeck,
    /// What takes the place of its chunks.
    pub chunks: &'a [Chunk],
    /// Whether the chunks of its cards stay, so that only the index is replaced.
    pub keeps_cards: bool,
    /// Whether to refuse it if the site's storage would then be over its cap.
    pub needs_room: bool,
}
