//! A deck's cards in storage, where only a hand's worth is ever read.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::index::Summary;
use super::{Card, CardId, Face, Pool, Side, Suit};
use crate::dice::Dice;
use crate::problem::{Code, Problem, Result};

/// Reads what dealing needs of a stored deck. Each call is one read, and finds nothing if the deck
/// has been written since `writes`.
#[expect(async_fn_in_trait, reason = "a Worker has one thread, so no future needs to be Send")]
pub trait Shelf {
    /// The cards at `places` in one list of the deck's index. Their ids count from 0.
    async fn draw(&self, id: &str, writes: u32, list: &str, places: &[usize])
    -> Result<Vec<Drawn>>;

    /// See [`Listing::spellings`](super::index::Listing::spellings).
    async fn spellings(
        &self,
        id: &str,
        writes: u32,
        list: &str,
        length: usize,
    ) -> Result<Option<String>>;
}

#[derive(Debug)]
pub struct Drawn {
    pub card: Card,
    /// See [`Entry::peers`](super::index::Entry::peers).
    pub peers: Vec<Card>,
}

/// What a stored deck has, in a few numbers. With it, any hand is found without reading the rest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    /// How many cards there are.
    pub size: usize,
    /// The id of the first. The others follow on.
    pub first_id: CardId,
    /// The side that spelling games are played on.
    pub spell: Side,
    /// Counts every write of the deck, a rebuilt index too. It is stored beside the outline.
    #[serde(skip)]
    pub writes: u32,
    /// By the name of their suit.
    pub lists: BTreeMap<String, Summary>,
}

impl Outline {
    /// Where the pool lies in its suit's list.
    pub fn places(&self, Pool { suit, length }: Pool) -> Range<usize> {
        self.lists.get(suit.name()).map_or(0..0, |list| list.places(length))
    }

    /// Why the pool can't be played, if it can't.
    pub fn lack(&self, pool: Pool) -> Option<String> {
        match pool.length {
            Some(length) => (self.places(pool).is_empty())
                .then(|| format!("The deck has no words of {length} letters.")),
            None => self.lists.get(pool.suit.name())?.lack.clone(),
        }
    }
}

pub(super) struct Stored<'a> {
    pub id: &'a str,
    pub outline: &'a Outline,
}

impl Stored<'_> {
    pub async fn faces(
        &self,
        shelf: &impl Shelf,
        suit: Suit,
        places: &[usize],
        dice: impl Fn(usize) -> Dice,
    ) -> Result<Vec<Face>> {
        let list = self.outline.lists.get(suit.name()).ok_or_else(changed)?;
        let hand = shelf.draw(self.id, self.outline.writes, suit.name(), places).await?;
        if hand.len() != places.len() {
            return Err(changed());
        }
        let face = |(place, Drawn { mut card, peers })| {
            card.id += self.outline.first_id;
            if let Suit::Spelled(_) = suit {
                return Face::new(&card, self.outline.spell, list.widths);
            }
            let answer = card.back.to_lowercase();
            let backs = peers.iter().map(|peer| &*peer.back);
            let decoys = backs.filter(|back| back.to_lowercase() != answer).collect();
            Face::new(&card, Side::Back, list.widths).among(decoys, dice(place))
        };
        Ok(hand.into_iter().enumerate().map(face).collect())
    }

    pub async fn spellings(&self, shelf: &impl Shelf, pool: Pool) -> Result<String> {
        let Some(length) = pool.length.filter(|_| !self.outline.places(pool).is_empty()) else {
            return Ok(String::new());
        };
        shelf
            .spellings(self.id, self.outline.writes, pool.suit.name(), length)
            .await?
            .ok_or_else(changed)
    }
}

/// The owner changed or deleted the deck between two reads.
fn changed() -> Problem {
    Code::DeckChanged.because("The deck was changed a moment ago. Please try again.")
}
