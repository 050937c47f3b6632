//! Saving a deck, replacing its cards, and keeping its index up with the games.

use super::chunks::{self, CARDS, Chunk};
use super::{DeckId, SavedDeck, Store, Write, unknown};
use crate::cards::index::{self, Listing};
use crate::cards::{Card, CardId, Outline, Side};
use crate::day::Moment;
use crate::games::Kind;
use crate::owner::KeyHash;
use crate::problem::{Code, Result};

pub const LONGEST_NAME: usize = 80;
const UNNAMED: &str = "My deck";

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
        let outline =
            Outline { size: cards.len(), first_id, spell, writes: 0, lists: lists.collect() };
        Draft { cards, listings, outline }
    }

    pub fn chunks(&self) -> Vec<Chunk> {
        [chunks::of_cards(self.cards), self.index_chunks()].into_iter().flatten().collect()
    }

    fn index_chunks(&self) -> Vec<Chunk> {
        self.listings.iter().flat_map(|(suit, list)| chunks::of_listing(suit, list)).collect()
    }
}

/// Finds a deck. One that was saved before some game existed is indexed for it now.
pub async fn open(store: &impl Store, id: &str) -> Result<SavedDeck> {
    // A mistyped theme is no reason to ask the database.
    let id = DeckId::parse(id).ok_or_else(unknown)?;
    let deck = store.deck(&id).await?.ok_or_else(unknown)?;
    if Kind::suits().all(|suit| deck.outline.lists.contains_key(suit.name())) {
        return Ok(deck);
    }
    match rebuild_index(store, deck).await {
        // Whoever wrote first has indexed it.
        Err(problem) if problem.code == Code::DeckChanged => {
            store.deck(&id).await?.ok_or_else(unknown)
        }
        rebuilt => rebuilt,
    }
}

pub async fn add(
    store: &impl Store,
    id: DeckId,
    key_hash: KeyHash,
    name: Option<String>,
    cards: &[Card],
    now: Moment,
) -> Result<SavedDeck> {
    let deck = SavedDeck {
        id,
        key_hash,
        name: name.unwrap_or(UNNAMED.into()),
        // So that the first daily is already open in every time zone.
        first_day: now.oldest_day(),
        revision: 1,
        cards_since: 1,
        bytes: 0,
        outline: Outline::default(),
    };
    write_whole(store, deck, Draft::new(cards, None, 1)).await
}

/// The same cards again, as when only the name changes, keep their ids, games and results.
pub async fn replace(
    store: &impl Store,
    mut deck: SavedDeck,
    name: Option<String>,
    cards: &[Card],
) -> Result<SavedDeck> {
    let Outline { size, mut first_id, .. } = deck.outline;
    let same_text = |(old, new): (&Card, &Card)| old.front == new.front && old.back == new.back;
    deck.name = name.unwrap_or(deck.name);
    deck.revision += 1;
    if size != cards.len() || !deck.cards(store).await?.iter().zip(cards).all(same_text) {
        deck.cards_since = deck.revision;
        first_id += size as CardId;
    }
    write_whole(store, deck, Draft::new(cards, None, first_id)).await
}

impl SavedDeck {
    pub async fn cards(&self, store: &impl Store) -> Result<Vec<Card>> {
        chunks::to_cards(&store.chunks(&self.id, CARDS).await?, self.outline.first_id)
    }

    /// The deck after one more write, whose chunks will hold `data`.
    fn next<'a>(self, outline: Outline, data: impl Iterator<Item = &'a String>) -> SavedDeck {
        let own = [&self.name, &serde_json::to_string(&outline).unwrap_or_default()];
        let bytes = chunks::bytes(data) + chunks::bytes(own);
        SavedDeck { outline: Outline { writes: self.outline.writes + 1, ..outline }, bytes, ..self }
    }
}

async fn write_whole(store: &impl Store, old: SavedDeck, draft: Draft<'_>) -> Result<SavedDeck> {
    let (chunks, old_bytes) = (draft.chunks(), old.bytes);
    let deck = old.next(draft.outline, chunks.iter().map(|chunk| &chunk.data));
    let needs_room = deck.bytes > old_bytes;
    store.write(Write { deck: &deck, chunks: &chunks, keeps_cards: false, needs_room }).await?;
    Ok(deck)
}

/// This is never refused for lack of room, since the owner has added nothing.
async fn rebuild_index(store: &impl Store, old: SavedDeck) -> Result<SavedDeck> {
    let stored = store.chunks(&old.id, CARDS).await?;
    let cards = chunks::to_cards(&stored, old.outline.first_id)?;
    let draft = Draft::new(&cards, Some(old.outline.spell), old.outline.first_id);
    let chunks = draft.index_chunks();
    let deck = old.next(draft.outline, stored.iter().chain(chunks.iter().map(|chunk| &chunk.data)));
    store
        .write(Write { deck: &deck, chunks: &chunks, keeps_cards: true, needs_room: false })
        .await?;
    Ok(deck)
}
