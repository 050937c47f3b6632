//! The versions of a stored deck. Each keeps its reader for good.

use crate::problem::Result;
use serde::Deserialize;
use serde_json::Value;

use super::chunk_cache::ChunkCache;
use super::chunks::{self, CARDS};
use super::{Change, SavedDeck, Store, Wanted, Write};
use crate::cards::{Outline, Side, WRONG_OPTIONS, index};
use crate::games::Kind;

/// The version that is written.
pub const FORMAT: u32 = 3;

/// Format 1 has the same `cards` chunks, and its other lists are copies of them.
#[derive(Deserialize)]
struct OutlineV1 {
    cards: usize,
    side: Side,
}

/// A format 1 deck is read as one with no index, which it then gets when it is opened.
pub fn read_outline(format: u32, json: &str) -> Option<Outline> {
    match format {
        1 => {
            let OutlineV1 { cards, side } = serde_json::from_str(json).ok()?;
            Some(Outline { size: cards, spell: side, ..Outline::empty() })
        }
        // A migration has taken each deck with removed cards to format 3, but left its sentences.
        2 | FORMAT if json.contains(r#""lack":"#) => without_sentences(json),
        2 | FORMAT => serde_json::from_str(json).ok(),
        _ => None,
    }
}

/// Format 2 kept a sentence on each list that was too short. Only the quiz's held a count.
fn without_sentences(json: &str) -> Option<Outline> {
    let mut outline: Value = serde_json::from_str(json).ok()?;
    for list in outline["lists"].as_object_mut()?.values_mut() {
        let Some(lack) = list["lack"].as_str() else { continue };
        list["too_few"] = match lack.split_once("the deck has ") {
            Some((_, count)) => count.trim_end_matches('.').parse().ok()?,
            None if lack.starts_with("Too many") => WRONG_OPTIONS + 1,
            None => 0,
        }
        .into();
    }
    serde_json::from_value(outline).ok()
}

/// Format 1 listed a deck whole and not in parts, and its dailies follow from that.
pub(super) async fn index_format_1(store: &impl Store, deck: SavedDeck) -> Result<SavedDeck> {
    let stored = store.chunks(&deck.id, &[Wanted::from(CARDS, 0)]).await?;
    let (cards, mut outline) = (chunks::cards_in(&stored)?, deck.outline.clone());
    let (mut cache, lens) = (ChunkCache::default(), outline.lens());
    for suit in Kind::suits() {
        let listing = index::list(&cards, suit, lens);
        for entry in &listing.entries {
            cache.respell(suit, lens, None, Some(&cards[entry.card]));
        }
        cache.push_entries(suit.name(), 0, &listing.entries)?;
        outline.lists.insert(suit.name().into(), listing.summary);
    }
    let (added, bytes) = cache.changed();
    let deck = deck.next(outline, chunks::bytes(stored.iter().map(|it| &it.data)) + bytes as usize);
    store.write(&[Write { deck: &deck, change: Change::Index(&added) }], false).await?;
    Ok(deck)
}
