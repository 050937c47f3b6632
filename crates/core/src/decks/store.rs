use crate::problem::Result;
use std::ops::Range;

use super::chunks::Chunk;
use super::{DeckId, SavedDeck};
use crate::cards::Card;
use crate::day::Day;

/// Where decks are kept.
#[expect(async_fn_in_trait, reason = "a Worker has one thread, so no future needs to be Send")]
pub trait Store {
    async fn deck(&self, id: &DeckId) -> Result<Option<SavedDeck>>;

    /// The same for dealing alone, since its outline may be a [recent](crate::cards::Outline::recent) one.
    /// It has its plans for `day`.
    async fn recent_deck(&self, id: &DeckId, day: Day) -> Result<Option<SavedDeck>>;

    /// What the chunks of its cards take of the site's storage.
    async fn card_bytes(&self, id: &DeckId) -> Result<usize>;

    /// Those of the wanted chunks that exist, in order, in one read.
    async fn chunks(&self, id: &DeckId, wanted: &[Wanted]) -> Result<Vec<Chunk>>;

    /// The cards at `places` in one list of the deck's index, whose ids count from 0. This and
    /// `spellings` are one read each, and find nothing if the deck has been written since `writes`.
    async fn draw(
        &self,
        id: &DeckId,
        writes: u32,
        list: &str,
        places: &[usize],
    ) -> Result<Vec<Drawn>>;

    /// The keys of all a list's answers of one length, in order.
    async fn spellings(
        &self,
        id: &DeckId,
        writes: u32,
        list: &str,
        length: usize,
    ) -> Result<Option<String>>;

    /// Does all of it or none. Fails with `DeckChanged` if another write has landed first, and with
    /// `StorageFull` if it `needs_room` and the site would then be over its cap.
    async fn write(&self, writes: &[Write<'_>], needs_room: bool) -> Result<()>;
}

#[derive(Debug)]
pub struct Drawn {
    pub card: Card,
    /// See [`Entry::peers`](crate::cards::index::Entry::peers).
    pub peers: Vec<Card>,
}

/// Some chunks of one list.
pub struct Wanted {
    pub list: String,
    pub numbers: Range<usize>,
    /// In a list of the index, a store may leave out the chunks that name none of these cards.
    pub naming: Option<Vec<usize>>,
    /// A store may leave out the chunks that hold none of these texts.
    pub holding: Option<Vec<String>>,
}

impl Wanted {
    pub fn some(list: &str, numbers: Range<usize>) -> Wanted {
        Wanted { list: list.into(), numbers, naming: None, holding: None }
    }

    pub fn from(list: &str, first: usize) -> Wanted {
        Wanted::some(list, first..u16::MAX.into())
    }
}

pub struct Write<'a> {
    /// The deck as it will be. It is new if this is its first write, and a new upload takes the place
    /// of any other that is to replace the same deck.
    pub deck: &'a SavedDeck,
    pub change: Change<'a>,
}

/// What becomes of a deck's chunks.
pub enum Change<'a> {
    /// These are added, each in place of any with its list and number.
    Put(&'a [Chunk]),
    /// These take the place of all but the chunks of its cards.
    Index(&'a [Chunk]),
    /// These take the place of them all.
    All(&'a [Chunk]),
    /// Another deck's take the place of them all.
    TakeFrom(&'a DeckId),
}
