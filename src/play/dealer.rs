//! From what names a puzzle to its cards.

use std::ops::Range;

use super::schedule::{self, Roster};
use super::{Mode, rota};
use crate::cards::{Deck, Face, Pool, Shelf};
use crate::day::Day;
use crate::dice::{Seed, Stream};
use crate::games::{Deal, Hand, Kind};
use crate::keys::Keys;
use crate::problem::Result;

pub struct Dealer<'a, S> {
    pub keys: &'a Keys,
    pub shelf: &'a S,
    pub deck: &'a Deck<'a>,
    pub kind: Kind,
    pub mode: &'a Mode,
    pub day: Day,
}

impl<S: Shelf> Dealer<'_, S> {
    /// The cards at `places` in the hand, as far as the pool has them, in one read.
    pub async fn deal(&self, hand: Hand, places: Range<usize>) -> Result<Deal> {
        let (game, theme) = (self.kind.id(), self.deck.id.as_str());
        let date = || self.keys.seed("daily draw", &[game, theme, &self.day.to_string()]);
        let (seed, round, (faces, hand_size)) = match (self.mode, self.deck.rota) {
            (Mode::Free { seed, round }, _) => {
                let seed = self.keys.seed("free play", &[game, theme, seed]);
                (seed, *round, self.draw(seed, *round, hand, places).await?)
            }
            (_, Some(rota)) => {
                let whole = rota::deal(self.keys, theme, rota, self.kind, hand, self.day);
                let size = whole.len();
                let faces = whole.into_iter().take(places.end).skip(places.start).collect();
                (date(), 0, (faces, size))
            }
            _ if hand.size > 1 => (date(), 0, self.draw(date(), 0, hand, places).await?),
            _ => (date(), 0, (self.walk(hand.pool).await?, 1)),
        };
        Ok(Deal {
            faces,
            hand_size,
            has_dictionary: self.deck.has_dictionary,
            daily: matches!(self.mode, Mode::Daily { .. }).then_some(self.day),
            dice: seed.dice(Stream::Game(round.into())),
        })
    }

    /// Part of the hand for `round` of an endless run of games, and the whole hand's size.
    async fn draw(
        &self,
        seed: Seed,
        round: u32,
        hand: Hand,
        places: Range<usize>,
    ) -> Result<(Vec<Face>, usize)> {
        let cards = self.deck.numbers(hand.pool, self.day);
        let size = hand.size.min(cards.len());
        let places = places.start..places.end.min(size);
        let turns =
            Vec::from_iter(places.map(|place| schedule::turn(round, place, size, cards.len())));
        let numbers = schedule::endless(seed, &cards, &turns);
        let dice = |place: usize| seed.dice(Stream::Options(turns[place]));
        Ok((self.deck.faces(self.shelf, hand.pool, &numbers, self.day, dice).await?, size))
    }

    /// The date's one card, on a walk through the pool that takes a step a day.
    async fn walk(&self, pool: Pool) -> Result<Vec<Face>> {
        let seed = self.keys.seed("daily walk", &[self.kind.id(), &self.deck.id]);
        let walked =
            || schedule::daily(seed, &(self.deck, pool), self.deck.walk_start(self.day), self.day);
        let number = self.deck.pinned(pool, self.day).or_else(walked);
        let dice = |_| seed.dice(Stream::Options(0));
        self.deck.faces(self.shelf, pool, number.as_slice(), self.day, dice).await
    }
}

impl Roster for (&Deck<'_>, Pool) {
    fn cards_on(&self, day: Day) -> Vec<usize> {
        self.0.numbers(self.1, day)
    }

    fn is_in_play(&self, card: usize, day: Day) -> bool {
        self.0.is_in_play(card, day)
    }

    fn edits(&self) -> &[Day] {
        self.0.edits()
    }
}
