//! Saving a deck whole, and keeping its index up with the games.

use std::collections::BTreeMap;

use super::chunks::{self, CARDS, Chunk};
use super::{Change, Choices, DeckId, SavedDeck, SpellChoice, Store, Wanted, Write, unknown};
use crate::cards::index::{self, Listing};
use crate::cards::{Card, CardId, Outline};
use crate::games::Kind;
use crate::problem::{Code, Result};

/// Cards that are indexed for every game, and ready to be stored.
pub struct Draft<'a> {
    cards: &'a [Card],
    listings: Vec<(&'static str, Listing)>,
    pub outline: Outline,
}

impl<'a> Draft<'a> {
    /// For a new deck.
    pub fn new(cards: &'a [Card], choice: SpellChoice) -> Draft<'a> {
        Draft::after(&Outline::empty(), cards, choice)
    }

    /// For cards that take the place of `old`'s.
    pub fn after(old: &Outline, cards: &'a [Card], choice: SpellChoice) -> Draft<'a> {
        let chosen = choice.for_cards(cards, old);
        let first_id = old.first_id + old.stored() as CardId;
        Draft::of(cards, Outline { size: cards.len(), removed: 0, first_id, ..chosen })
    }

    /// For the cards that `outline` tells of, indexed afresh.
    fn of(cards: &'a [Card], outline: Outline) -> Draft<'a> {
        let lens = outline.lens();
        let listings =
            Vec::from_iter(Kind::suits().map(|suit| (suit.name(), index::list(cards, suit, lens))));
        let lists = listings.iter().map(|(name, list)| (name.to_string(), list.summary.clone()));
        let outline = Outline { lists: lists.collect(), turns: Vec::new(), ..outline };
        Draft { cards, listings, outline }
    }

    pub fn chunks(&self) -> Vec<Chunk> {
        let index = self.listings.iter().flat_map(|(suit, list)| chunks::of_listing(suit, list));
        chunks::of_cards(self.cards).into_iter().chain(index).collect()
    }
}

/// Finds a deck. One that was saved before some game existed is indexed for it now.
pub async fn open(store: &impl Store, id: &str) -> Result<SavedDeck> {
    // A mistyped theme is no reason to ask the database.
    let id = DeckId::parse(id).ok_or_else(unknown)?;
    let deck = store.deck(&id).await?.filter(|deck| deck.upload.is_none()).ok_or_else(unknown)?;
    if Kind::suits().all(|suit| deck.outline.lists.contains_key(suit.name())) {
        return Ok(deck);
    }
    match complete_index(store, deck).await {
        // Whoever wrote first has indexed it.
        Err(problem) if problem.code == Code::DeckChanged => {
            store.deck(&id).await?.ok_or_else(unknown)
        }
        completed => completed,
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
        (&old.front, &old.back, &old.group) == (&new.front, &new.back, &new.group)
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
        let draft = Draft::after(&deck.outline, cards, choices.spelling);
        let chunks = draft.chunks();
        deck.cards_since = deck.revision;
        (draft.outline, chunks::bytes(chunks.iter().map(|chunk| &chunk.data)), Some(chunks))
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
    let cards = cards_in(by_number.values())?;
    let draft = Draft::of(&cards, outline);
    let chunks = draft.chunks();
    deck.cards_since = deck.revision;
    let deck = deck.next(draft.outline, chunks::bytes(chunks.iter().map(|chunk| &chunk.data)));
    store
        .write(&[Write { deck: &deck, change: Change::All(&chunks) }], deck.bytes > allowance)
        .await?;
    Ok(deck)
}

/// Removed ones too. A card's id here is its place.
fn cards_in<'a>(stored: impl IntoIterator<Item = &'a Chunk>) -> Result<Vec<Card>> {
    let mut cards = Vec::new();
    for chunk in stored {
        cards.extend(chunks::to_cards(&chunk.data, chunk.number, 0)?);
    }
    Ok(cards)
}

/// Adds the lists that the deck lacks. This is never refused for lack of room, since the owner has
/// added nothing.
async fn complete_index(store: &impl Store, deck: SavedDeck) -> Result<SavedDeck> {
    let stored = store.chunks(&deck.id, &[Wanted::from(CARDS, 0)]).await?;
    let cards = cards_in(&stored)?;
    let (mut outline, mut added) = (deck.outline.clone(), Vec::new());
    for suit in Kind::suits().filter(|suit| !deck.outline.lists.contains_key(suit.name())) {
        let listing = index::list(&cards, suit, outline.lens());
        added.extend(chunks::of_listing(suit.name(), &listing));
        outline.lists.insert(suit.name().into(), listing.summary);
    }
    // A deck with no lists at all is of format 1, whose other chunks can go.
    let (change, kept) = match deck.outline.lists.is_empty() {
        true => (Change::Index(&added), chunks::bytes(stored.iter().map(|chunk| &chunk.data))),
        false => (Change::Put(&added), deck.chunk_bytes()),
    };
    let deck = deck.next(outline, kept + chunks::bytes(added.iter().map(|chunk| &chunk.data)));
    store.write(&[Write { deck: &deck, change }], false).await?;
    Ok(deck)
}
