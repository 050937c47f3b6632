//! A deck's cards in storage, where only a hand's worth is ever read.

use super::{Card, Face, Outline, Pool, Revision, Side, Suit, WRONG_OPTIONS};
use crate::dice::Dice;
use crate::problem::{Code, Problem, Result};
use crate::text::Meaning;

/// Reads what dealing needs of a stored deck. Each call is one read, and finds nothing if the deck
/// has been written since `writes`.
#[expect(async_fn_in_trait, reason = "a Worker has one thread, so no future needs to be Send")]
pub trait Shelf {
    /// The cards at `places` in one list of the deck's index. Their ids count from 0.
    async fn draw(&self, id: &str, writes: u32, list: &str, places: &[usize])
    -> Result<Vec<Drawn>>;

    /// All of one length from [`Listing::spellings`](super::index::Listing::spellings), in order.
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

/// A stored deck at one revision.
pub(super) struct Stored<'a> {
    pub id: &'a str,
    pub outline: &'a Outline,
    pub revision: Revision,
}

impl Stored<'_> {
    pub async fn faces(
        &self,
        shelf: &impl Shelf,
        pool: Pool,
        places: &[usize],
        dice: impl Fn(usize) -> Dice,
    ) -> Result<Vec<Face>> {
        let list = self.outline.list(pool).ok_or_else(changed)?;
        let places = list.with_stand_ins(places, pool.length, self.revision).ok_or_else(|| {
            Code::NotPlayable
                .because("This puzzle's cards have been corrected, and no longer suit the game.")
        })?;
        let hand = shelf.draw(self.id, self.outline.writes, pool.suit.name(), &places).await?;
        if hand.len() != places.len() {
            return Err(changed());
        }
        let face = |(place, Drawn { mut card, peers }): (usize, Drawn)| {
            card.id += self.outline.first_id;
            if let Suit::Spelled(_) = pool.suit {
                return Face::new(&card, self.outline.spell, list.widths);
            }
            let (side, widths) = pool.turn(Side::Back, list.widths);
            Face::new(&card, side, widths).among(self.decoys(&card, side, &peers), dice(place))
        };
        Ok(hand.into_iter().enumerate().map(face).collect())
    }

    pub async fn spellings(&self, shelf: &impl Shelf, pool: Pool) -> Result<String> {
        let is_listed = self.outline.count(pool, Outline::LATEST) > 0;
        let Some(length) = pool.length.filter(|_| is_listed) else { return Ok(String::new()) };
        shelf
            .spellings(self.id, self.outline.writes, pool.suit.name(), length)
            .await?
            .ok_or_else(changed)
    }

    /// A removed card gives a wrong answer only where too few others are left.
    fn decoys<'a>(&self, card: &Card, side: Side, peers: &'a [Card]) -> Vec<&'a str> {
        let is_there = |peer: &&Card| peer.removed.is_none_or(|removed| removed > self.revision);
        match decoys(card, side, &Vec::from_iter(peers.iter().filter(is_there))) {
            few if few.len() < WRONG_OPTIONS => decoys(card, side, &Vec::from_iter(peers)),
            enough => enough,
        }
    }
}

/// The wrong answers that `peers` give a question whose answer is on `side`. None answers the same
/// prompt, and no two options mean the same.
pub fn decoys<'a>(card: &Card, side: Side, peers: &[&'a Card]) -> Vec<&'a str> {
    let (answer, prompt) = card.answering(side);
    let prompt = prompt.to_lowercase();
    let sides = peers.iter().map(|peer| peer.answering(side));
    let others = sides.filter(|(answer, own)| !answer.is_empty() && own.to_lowercase() != prompt);
    let meanings = Vec::from_iter(others.map(|(answer, _)| (answer, Meaning::of(answer))));
    Meaning::of(answer)
        .unlike(meanings.iter().map(|(answer, meaning)| (*answer, meaning)))
        .collect()
}

/// The owner changed or deleted the deck between two reads.
fn changed() -> Problem {
    Code::DeckChanged.because("The deck was changed a moment ago. Please try again.")
}
