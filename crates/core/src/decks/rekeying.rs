use super::{Change, SavedDeck, Store, Write};
use crate::owner::KeyHash;
use crate::problem::Result;

/// Gives the deck another key, and changes nothing else of it.
pub async fn rekey(store: &impl Store, deck: SavedDeck, key_hash: KeyHash) -> Result<()> {
    let (outline, bytes) = (deck.outline.clone(), deck.chunk_bytes());
    let deck = SavedDeck { key_hash, ..deck }.next(outline, bytes);
    store.write(&[Write { deck: &deck, change: Change::Put(&[]) }], false).await
}
