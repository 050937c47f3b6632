//! Listing cards that are stored already. They go in the parts that an upload has, so a deck plays
//! the same however it came.

use crate::problem::{Code, Result};
use crate::refusal;
use std::ops::Range;

use super::amending::{self, NEIGHBORS, Touched};
use super::chunk_cache::ChunkCache;
use super::chunks::{self, CARDS, CARDS_PER_CHUNK, ENTRIES_PER_CHUNK};
use super::editing::CARDS_PER_PART;
use super::{Change, DeckId, SavedDeck, Store, Wanted, Write, formats};
use crate::cards::index::spellings_number;
use crate::cards::{ListSummary, Outline, Revision, Suit};
use crate::day::Day;
use crate::games::Kind;

/// As many as one request can list for one game, within the free plan's CPU.
const CARDS_PER_STEP: usize = 6 * CARDS_PER_PART;

/// Finds a deck. One that was saved before some game existed takes a step towards its list.
pub async fn open(store: &impl Store, id: &str) -> Result<SavedDeck> {
    // A mistyped theme is no reason to ask the database.
    let id = DeckId::parse(id).ok_or_else(refusal::no_deck)?;
    let deck =
        store.deck(&id).await?.filter(|deck| deck.upload.is_none()).ok_or_else(refusal::no_deck)?;
    let indexed = match unfinished_suit(&deck.outline) {
        None => return Ok(deck),
        Some(_) if deck.outline.lists.is_empty() => formats::index_format_1(store, deck).await,
        Some(suit) => step(store, deck, suit).await,
    };
    match indexed {
        // Whoever wrote first has taken the step.
        Err(problem) if problem.code == Code::DeckChanged => {
            store.deck(&id).await?.ok_or_else(refusal::no_deck)
        }
        indexed => indexed,
    }
}

/// Finds a deck to deal `day` or `revision` from, without its older history unless that is needed.
pub async fn open_to_deal(
    store: &impl Store,
    id: &str,
    day: Day,
    revision: Option<Revision>,
) -> Result<SavedDeck> {
    let recent = store.recent_deck(&DeckId::parse(id).ok_or_else(refusal::no_deck)?, day).await?;
    let deck = recent.filter(|deck| deck.upload.is_none()).ok_or_else(refusal::no_deck)?;
    let will_do = deck.outline.reaches(day, revision) && unfinished_suit(&deck.outline).is_none();
    if will_do { Ok(deck) } else { Ok(SavedDeck { plans: deck.plans, ..open(store, id).await? }) }
}

fn unfinished_suit(outline: &Outline) -> Option<Suit> {
    let is_unfinished = |list: &ListSummary| list.pending.is_some();
    Kind::suits().find(|suit| outline.lists.get(suit.name()).is_none_or(is_unfinished))
}

/// Throws the deck's index away, for the side and language in `outline`. Each `open` then takes a step
/// towards the new one.
pub(super) async fn begin_again(
    store: &impl Store,
    mut deck: SavedDeck,
    outline: Outline,
) -> Result<SavedDeck> {
    let unmade = || ListSummary { pending: Some(0), ..ListSummary::default() };
    let lists = Kind::suits().map(|suit| (suit.name().into(), unmade())).collect();
    let bytes = store.card_bytes(&deck.id).await?;
    deck.cards_since = deck.revision;
    let deck = deck.next(Outline { lists, turns: Vec::new(), ..outline }, bytes);
    store.write(&[Write { deck: &deck, change: Change::Index(&[]) }], false).await?;
    Ok(deck)
}

/// How many more requests must `open` the deck before its index is whole.
pub fn steps_left(outline: &Outline) -> usize {
    let left = outline.lists.values().filter_map(|list| Some(outline.stored() - list.pending?));
    left.map(|cards| cards.div_ceil(CARDS_PER_STEP)).sum()
}

/// Adds the cards at `places` to the suits' lists.
pub(super) fn list(
    cache: &mut ChunkCache,
    outline: &mut Outline,
    suits: &[Suit],
    places: Range<usize>,
) -> Result<()> {
    for start in (places.start..places.end.max(1)).step_by(CARDS_PER_PART) {
        let end = places.end.min(start + CARDS_PER_PART);
        let touched = Vec::from_iter((start..end).map(|place| Touched { place, before: None }));
        amending::amend(cache, outline, suits.iter().copied(), &touched, end, 0)?;
    }
    Ok(())
}

/// It is never refused for lack of room, since the owner has added nothing.
async fn step(store: &impl Store, deck: SavedDeck, suit: Suit) -> Result<SavedDeck> {
    let (mut outline, name) = (deck.outline.clone(), suit.name());
    let summary = outline.lists.entry(name.into()).or_default();
    let (start, listed) = (summary.pending.take().unwrap_or(0), summary.size());
    let end = outline.stored().min(start + CARDS_PER_STEP);
    let first = start.saturating_sub(NEIGHBORS) / CARDS_PER_CHUNK;
    let wanted = [
        Wanted::some(CARDS, first..end.div_ceil(CARDS_PER_CHUNK)),
        Wanted::from(name, listed / ENTRIES_PER_CHUNK),
        Wanted::from(&chunks::spellings_list(name), spellings_number(start, 0)),
    ];
    let mut cache = ChunkCache::new(store.chunks(&deck.id, &wanted).await?);
    list(&mut cache, &mut outline, &[suit], start..end)?;
    outline.lists.entry(name.into()).or_default().pending =
        (end < deck.outline.stored()).then_some(end);
    let (chunks, growth) = cache.changed();
    let bytes = deck.chunk_bytes().saturating_add_signed(growth);
    let deck = deck.next(outline, bytes);
    store.write(&[Write { deck: &deck, change: Change::Put(&chunks) }], false).await?;
    Ok(deck)
}
