//! A deck's cards in storage, where only a hand's worth is ever read.

use super::{Card, Face, Outline, Pool, Revision, Side, Suit, WRONG_OPTIONS};
use crate::dice::Dice;
use crate::problem::{Code, Problem, Result};
use crate::text::Meaning;

/// How many more cards are read for a question that removals have left short of wrong answers.
const SPARE_PEERS: usize = 12;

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
        let unfit = || {
            Code::NotPlayable.because(
                "This puzzle's cards have been removed or corrected, and none can stand in.",
            )
        };
        let places = list.with_stand_ins(places, pool.length, self.revision).ok_or_else(unfit)?;
        let mut hand = self.draw(shelf, pool, &places).await?;
        // None is spare, or the release before this one removed it while the upgrade was under way.
        hand.retain(|drawn| drawn.card.removed.is_none());
        if hand.is_empty() && !places.is_empty() {
            return Err(unfit());
        }
        let (side, widths) = match pool.suit {
            Suit::Spelled(_) => (self.outline.spell, list.widths),
            Suit::Questions => pool.turn(Side::Back, list.widths),
        };
        let is_short = |Drawn { card, peers }: &Drawn| {
            peers.iter().any(|peer| peer.removed.is_some())
                && decoys(card, side, &Vec::from_iter(peers)).len() < WRONG_OPTIONS
        };
        let mut others = Vec::new();
        if hand.iter().any(is_short) {
            let mut spares = list.places(None, Outline::LATEST);
            spares.truncate(SPARE_PEERS);
            others.extend(self.draw(shelf, pool, &spares).await?.into_iter().map(|it| it.card));
        }
        let face = |(place, Drawn { mut card, peers }): (usize, Drawn)| {
            card.id += self.outline.first_id;
            let face = Face::new(&card, side, widths);
            match pool.suit {
                Suit::Spelled(_) => face,
                Suit::Questions => self.question(face, &card, &peers, &others, dice(place)),
            }
        };
        Ok(hand.into_iter().enumerate().map(face).collect())
    }

    async fn draw(&self, shelf: &impl Shelf, pool: Pool, places: &[usize]) -> Result<Vec<Drawn>> {
        let hand = shelf.draw(self.id, self.outline.writes, pool.suit.name(), places).await?;
        if hand.len() == places.len() { Ok(hand) } else { Err(changed()) }
    }

    pub async fn spellings(&self, shelf: &impl Shelf, pool: Pool) -> Result<String> {
        let is_listed = self.outline.count(pool, Outline::LATEST) > 0;
        let Some(length) = pool.length.filter(|_| is_listed) else { return Ok(String::new()) };
        shelf
            .spellings(self.id, self.outline.writes, pool.suit.name(), length)
            .await?
            .ok_or_else(changed)
    }

    /// A peer that was removed after this revision still takes part in the draw, so that only the
    /// questions that offered it change. Its place, and any shortfall, goes to another decoy.
    fn question(
        &self,
        face: Face,
        card: &Card,
        peers: &[Card],
        others: &[Card],
        dice: Dice,
    ) -> Face {
        let offered = decoys(card, face.side, &Vec::from_iter(peers));
        let mut left = offered.iter().copied().peekable();
        let mut drawn_from = Vec::from_iter(peers.iter().filter_map(|peer| match peer.removed {
            Some(removed) => (removed > self.revision).then_some(""),
            None => left.next_if_eq(&peer.answering(face.side).0),
        }));
        let mut spares = decoys(card, face.side, &Vec::from_iter(peers.iter().chain(others)));
        drawn_from.resize(drawn_from.len().max(spares.len().min(WRONG_OPTIONS)), "");

        let mut face = face.among(drawn_from, dice);
        spares.retain(|spare| !face.options.iter().any(|option| option == spare));
        let mut spares = spares.into_iter().map(String::from);
        let filled = |option: String| if option.is_empty() { spares.next() } else { Some(option) };
        face.options = face.options.into_iter().filter_map(filled).collect();
        face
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
