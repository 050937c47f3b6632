//! The deck that holds a host's own words. Its id is the same on every site, so the pages can be built
//! before it exists, and its key follows from the site's secret, so the host has none to keep.

use super::{DeckId, SavedDeck, SpellChoice, Store, rekey, uploading};
use crate::day::Moment;
use crate::keys::Keys;
use crate::owner::{KeyHash, hex};
use crate::problem::Result;
use crate::refusal;

pub const ID: &str = "0f000000000000000000000000000000";

pub fn key(keys: &Keys) -> String {
    hex(&keys.seed("home deck's key", &[]).0)
}

/// The deck, which is begun as an upload with this `spelling` if there is none.
pub async fn claim(
    store: &impl Store,
    keys: &Keys,
    spelling: SpellChoice,
    now: Moment,
) -> Result<SavedDeck> {
    let (id, key_hash) = (DeckId::parse(ID).ok_or_else(refusal::no_deck)?, KeyHash::of(&key(keys)));
    match store.deck(&id).await? {
        None => uploading::begin(store, id, key_hash, spelling, None, now).await?,
        Some(deck) if deck.key_hash == key_hash => return Ok(deck),
        // The host has replaced the site's secret.
        Some(deck) => rekey(store, deck, key_hash).await?,
    }
    uploading::find(store, ID).await
}
