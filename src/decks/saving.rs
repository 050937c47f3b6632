//! Saving a deck whole, and keeping its index up with the games.

use super::chunks::{self, CARDS, Chunk};
use super::{Change, DeckId, SavedDeck, Store, Wanted, Write, unknown};
use crate::cards::index::{self, Listing};
use crate::cards::{Card, CardId, Outline, Side};
use crate::games::Kind;
use crate::problem::{Code, Result};

/// Cards that are indexed for every game, and ready to be stored.
pub struct Draft<'a> {
    cards: &'a [Card],
    listings: Vec<(&'static str, Listing)>,
    pub outline: Outline,
}

impl<'a> Draft<'a> {
    pub fn new(cards: &'a [Card], spell: Option<Side>, first_id: CardId) -> Draft<'a> {
        let spell = spell.unwrap_or_else(|| index::better_side(cards));
        let listings = Vec::from_iter(
            Kind::suits().map(|suit| (suit.name(), index::list(cards, suit, spell))),
        );
        let lists = listings.iter().map(|(name, list)| (name.to_string(), list.summary.clone()));
        let outline = Outline {
            size: cards.len(),
            first_id,
            spell,
            lists: lists.collect(),
            ..Outline::default()
        };
        Draft { cards, listings, outline }
    }

    pub fn chunks(&self) -> Vec<Chunk> {
        let index = self.listings.iter().flat_map(|(suit, list)| chunks::of_listing(suit, list));
        chunks::of_cards(self.cards).into_iter().chain(index).collect()
    }
}

/// What an owner may say of a deck beside its cards. What is left out stays as it is.
#[derive(Default)]
pub struct Choices {
    pub name: Option<String>,
    /// Left out, it is guessed from the cards.
    pub spell: Option<Side>,
    pub study: Option<bool>,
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

/// Gives `deck` these cards in place of any that it has. The same cards again, as when only the name
/// changes, keep their ids, games and results.
pub async fn save(
    store: &impl Store,
    mut deck: SavedDeck,
    cards: &[Card],
    choices: Choices,
) -> Result<SavedDeck> {
    let (old, old_bytes) = (&deck.outline, deck.bytes);
    let study = choices.study.unwrap_or(old.study);
    let same = |(old, new): (&Card, &Card)| {
        (&old.front, &old.back, &old.group) == (&new.front, &new.back, &new.group)
    };
    let is_same = old.size == cards.len()
        && choices.spell.is_none_or(|side| side == old.spell)
        && deck.cards(store, None).await?.iter().zip(cards).all(same);
    let (outline, bytes, chunks) = if is_same {
        (old.clone(), deck.chunk_bytes(), Vec::new())
    } else {
        let draft = Draft::new(cards, choices.spell, old.first_id + old.stored() as CardId);
        let chunks = draft.chunks();
        (draft.outline, chunks::bytes(chunks.iter().map(|chunk| &chunk.data)), chunks)
    };
    deck.revision += u32::from(old.writes > 0);
    deck.cards_since = if is_same { deck.cards_since } else { deck.revision };
    deck.name = choices.name.unwrap_or(deck.name);
    let deck = deck.next(Outline { study, ..outline }, bytes);
    let change = if is_same { Change::Put(&[]) } else { Change::All(&chunks) };
    store.write(&[Write { deck: &deck, change }], deck.bytes > old_bytes).await?;
    Ok(deck)
}

/// Adds the lists that the deck lacks. This is never refused for lack of room, since the owner has
/// added nothing.
async fn complete_index(store: &impl Store, deck: SavedDeck) -> Result<SavedDeck> {
    let stored = store.chunks(&deck.id, &[Wanted::from(CARDS, 0)]).await?;
    let mut cards = Vec::new();
    for chunk in &stored {
        cards.extend(chunks::to_cards(&chunk.data, chunk.number, 0)?);
    }
    let (mut outline, mut added) = (deck.outline.clone(), Vec::new());
    for suit in Kind::suits().filter(|suit| !deck.outline.lists.contains_key(suit.name())) {
        let listing = index::list(&cards, suit, outline.spell);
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
