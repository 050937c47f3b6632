//! How many lots a game's pool is cut into, and whose turn it is on a date.

use super::edition::Rotation;
use super::schedule::GAP;
use crate::cards::{Rota, Round};
use crate::day::Day;
use crate::dice::{Seed, Stream};

/// A one-card game has at least this many lots if it can, and then up to `MOST_IN_LOT` cards in each.
pub const ENOUGH_LOTS: usize = 44;
const MOST_IN_LOT: usize = 3;
/// The most dates whose lots are shuffled among themselves.
const LONGEST_STRETCH: usize = 30;

pub struct Turns<'a> {
    pub rota: &'a Rota<'a>,
    pub day: Day,
    pub seed: Seed,
    pub rotation: Rotation,
}

impl Turns<'_> {
    /// How many lots a one-card game has, and the date's.
    ///
    /// The dates go round the lots, one a day. With a count that shares no factor with the days
    /// between featured dates, those fall on every lot in turn.
    pub fn lot_of_one(&self, cards: usize, period: usize) -> (usize, usize) {
        let featured = self.rota.featured;
        if let Some((round, (date, _))) = self.rota.round.as_ref().zip(featured) {
            let lots = self.rounds_to_rest().next_multiple_of(period).min(cards).max(1);
            let turn = if date == self.day { round.number() } else { self.between(round, lots) };
            return (lots, turn % lots);
        }
        let every = featured.map_or(1, |(_, every)| every as usize);
        let most = cards / (cards / ENOUGH_LOTS).clamp(1, MOST_IN_LOT);
        let lots = (1..=most).rev().find(|&lots| gcd(lots, every) == 1).unwrap_or(1);
        (lots, self.shuffled(lots, featured))
    }

    /// How many lots a game of many cards has, and the date's: as few as give the rest that it asks
    /// for. Each featured date takes the next, and the dates after it go on from there.
    pub fn lot_of_many(&self, cards: usize) -> (usize, usize) {
        let (date, every) = self.rota.featured.unwrap_or((self.day, 1));
        let lots = self.rounds_to_rest().min(cards / self.rotation.fewest).max(1);
        let round = self.rota.featured.and(self.rota.round.as_ref());
        let turn = round.map_or(date.epoch_days().div_euclid(every), |round| round.number() as i32);
        (lots, (turn + (self.day - date)).rem_euclid(lots as i32) as usize)
    }

    /// In shuffled rounds, a theme can be last in one and first in another.
    fn rounds_to_rest(&self) -> usize {
        let every = self.rota.featured.map_or(1, |(_, every)| every);
        let slack = if self.rota.round.is_some() { every - 1 } else { 0 };
        ((self.rotation.rest_days + slack) / every + 1) as usize
    }

    /// In shuffled rounds, the turn of a date that isn't featured. The lots of the rounds near this
    /// one sit out, and the dates go round the seats of the rest. Each round, the lot that comes back
    /// takes the seat of the one that leaves, so no other moves.
    fn between(&self, round: &Round, lots: usize) -> usize {
        let near = GAP.div_ceil(round.themes.len()).min(lots / 8);
        let (seats, first) = ((lots - 2 * near - 1).max(1), round.number() + near + 1);
        first + (self.shuffled(seats, None) + seats - first % seats) % seats
    }

    /// The date's place among `lots`, once dates are shuffled in stretches that are short enough for
    /// none to return within the gap. A `featured` date keeps its own.
    fn shuffled(&self, lots: usize, featured: Option<(Day, i32)>) -> usize {
        let longest = (lots - GAP.min(lots * 3 / 4)).div_ceil(2).min(LONGEST_STRETCH) as i32;
        let today = self.day.epoch_days();
        let (start, length) = match featured {
            Some((last, _)) if last == self.day => (today, 1),
            Some((last, every)) => {
                let start = today - (self.day - last - 1) % longest;
                (start, longest.min(last.epoch_days() + every - start))
            }
            None => (today - today.rem_euclid(longest), longest),
        };
        let mut dice = self.seed.dice(Stream::Shuffle(start as u64));
        let dates = dice.pick((start..start + length).collect(), usize::MAX);
        dates[(today - start) as usize].rem_euclid(lots as i32) as usize
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
