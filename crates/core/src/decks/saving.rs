//! Saving a deck whole.

use crate::problem::Result;
use std::collections::BTreeMap;

use super::chunk_cache::ChunkCache;
use super::chunks::{self, CARDS, Chunk};
use super::{Change, Choices, SavedDeck, SpellChoice, Store, Wanted, Write, indexing};
use crate::cards::{Card, CardId, Outline, Seen};
use crate::games::Kind;

/// Cards that are indexed for every game, and ready to be stored.
pub struct Draft {
    cache: ChunkCache,
    pub outline: Outline,
}

impl Draft {
    /// For a new deck.
    pub fn new(cards: &[Card], choice: SpellChoice) -> Result<Draft> {
        Draft::after(&Outline::empty(), cards, choice)
    }

    /// For cards that take the place of `old`'s.
    fn after(old: &Outline, cards: &[Card], choice: SpellChoice) -> Result<Draft> {
        let chosen = choice.for_cards(cards, old);
        let first_id = old.first_id + old.stored() as CardId;
        Draft::of(cards.into(), Outline { size: cards.len(), removed: 0, first_id, ..chosen })
    }

    /// For the cards that `outline` tells of, indexed afresh.
    fn of(mut cards: Vec<Card>, outline: Outline) -> Result<Draft> {
        let size = cards.len();
        cards.iter_mut().for_each(|card| card.repeats = Default::default());
        Seen::default().mark(&mut cards);
        let mut outline = Outline { lists: BTreeMap::new(), turns: Vec::new(), ..outline };
        let mut cache = ChunkCache::default();
        for (place, card) in cards.into_iter().enumerate() {
            cache.put_card(place, card)?;
        }
        indexing::list(&mut cache, &mut outline, &Vec::from_iter(Kind::suits()), 0..size)?;
        Ok(Draft { cache, outline })
    }
}

/// Gives `deck` these cards in place of any that it has. The same cards again keep their ids, and
/// also their games and results unless they are to be spelled another way.
pub async fn save(
    store: &impl Store,
    mut deck: SavedDeck,
    cards: &[Card],
    choices: Choices,
) -> Result<SavedDeck> {
    let (old, old_bytes, chunk_bytes) = (deck.outline.clone(), deck.bytes, deck.chunk_bytes());
    deck.revision += u32::from(old.writes > 0);
    deck.name = choices.name.unwrap_or(deck.name);
    deck.outline.study = choices.study.unwrap_or(old.study);
    let same = |(old, new): (&Card, &Card)| {
        (&old.front, &old.back, &old.group, &old.wrong)
            == (&new.front, &new.back, &new.group, &new.wrong)
    };
    let is_same =
        old.size == cards.len() && deck.cards(store, None).await?.iter().zip(cards).all(same);
    let (outline, bytes, all) = if is_same {
        let chosen = match choices.spelling.language {
            Some(Some(_)) => choices.spelling.for_cards(cards, &deck.outline),
            _ => choices.spelling.over(&deck.outline),
        };
        if chosen.lens() != old.lens() {
            return respell(store, deck, chosen, Vec::new(), old_bytes).await;
        }
        (chosen, chunk_bytes, None)
    } else {
        let draft = Draft::after(&deck.outline, cards, choices.spelling)?;
        let (chunks, bytes) = draft.cache.changed();
        deck.cards_since = deck.revision;
        (draft.outline, bytes as usize, Some(chunks))
    };
    let deck = deck.next(outline, bytes);
    let change = all.as_deref().map_or(Change::Put(&[]), Change::All);
    store.write(&[Write { deck: &deck, change }], deck.bytes > old_bytes).await?;
    Ok(deck)
}

/// Indexes the deck's cards afresh for the side and language in `outline`. They keep their ids, but
/// its puzzles start again. `edited` are chunks of cards that are yet to be written.
pub(super) async fn respell(
    store: &impl Store,
    mut deck: SavedDeck,
    outline: Outline,
    edited: Vec<Chunk>,
    allowance: usize,
) -> Result<SavedDeck> {
    let stored = store.chunks(&deck.id, &[Wanted::from(CARDS, 0)]).await?;
    let latest = stored.into_iter().chain(edited).filter(|chunk| chunk.list == CARDS);
    let by_number = BTreeMap::from_iter(latest.map(|chunk| (chunk.number, chunk)));
    let draft = Draft::of(chunks::cards_in(by_number.values())?, outline)?;
    let (chunks, bytes) = draft.cache.changed();
    deck.cards_since = deck.revision;
    let deck = deck.next(draft.outline, bytes as usize);
    store
        .write(&[Write { deck: &deck, change: Change::All(&chunks) }], deck.bytes > allowance)
        .await?;
    Ok(deck)
}
