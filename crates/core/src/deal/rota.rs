//! A date's dailies on one theme, planned together so that none gives another away, and so that a
//! featured card has a long rest.
//!
//! The secret cuts a game's pool into lots, and each date deals from one. Featured dates go through
//! every lot before they come back to any. A lot has spare cards for when one would be a spoiler.

use super::edition::{Dealing, Method, Rotation};
use super::schedule::GAP;
use super::spoilers::Spoilers;
use crate::cards::{Card, DealOrder, Face, Pack, Rota};
use crate::day::Day;
use crate::dice::{Seed, Stream};
use crate::games::Hand;
use crate::keys::Keys;

/// A one-card game has at least this many lots if it can, and then up to `MOST_IN_LOT` cards in each.
const ENOUGH_LOTS: usize = 44;
const MOST_IN_LOT: usize = 3;
/// Cards that a one-card game keeps out of its lots, for a date on which a whole lot is spoilers.
const RESERVE: usize = 4;
/// The most dates whose lots are shuffled among themselves.
const LONGEST_STRETCH: usize = 30;

/// The whole `hand` of the last of `dealings`, which gives way to the others.
pub fn deal(
    keys: &Keys,
    theme: &str,
    rota: Rota,
    dealings: &[Dealing],
    hand: Hand,
    day: Day,
) -> Vec<Face> {
    let (mut earlier, mut faces) = (Vec::new(), Vec::new());
    for (count, &Dealing { game, method, .. }) in (1..).zip(dealings) {
        let Method::Rota(rotation) = method else { continue };
        earlier.append(&mut faces);
        let seed = keys.seed("rota", &[game.id(), theme]);
        let hand = if count == dealings.len() { hand } else { game.hand() };
        faces = Lots { rota, day, seed, hand, rotation }.deal(&Spoilers::of(&earlier));
    }
    faces
}

struct Lots<'a> {
    rota: Rota<'a>,
    day: Day,
    seed: Seed,
    hand: Hand,
    rotation: Rotation,
}

impl Lots<'_> {
    fn deal(&self, spoilers: &Spoilers) -> Vec<Face> {
        let (Hand { pool, size, .. }, rotation) = (self.hand, self.rotation);
        let order = self.rota.pack.order(self.seed, pool, self.day, || self.order());
        let DealOrder { own, borrowed } = &*order;
        let can_clash = size == 1 && !spoilers.answers.is_empty();
        let (own, reserve) = own
            .split_at(own.len() - if can_clash && own.len() > ENOUGH_LOTS { RESERVE } else { 0 });
        let (lots, lot) =
            if size == 1 { self.lot_of_one(own.len()) } else { self.lot_of_many(own.len()) };
        let is_featured = self.rota.featured.is_some_and(|(last, _)| last == self.day);
        let (lent, enough) =
            if is_featured { (&[][..], rotation.fewest) } else { (&borrowed[..], size) };
        let mut dice = self.seed.dice(Stream::Game(self.day.epoch_days() as u64));
        let card = |number: &usize| self.rota.pack.card(*number, self.day).map(|it| &it.card);
        let is_clear = |number: &usize| {
            card(number).is_some_and(|it| !spoilers.clash_with(&it.front, &it.back))
        };

        let in_lots = || own.iter().chain(lent).copied();
        let mut cards = Vec::from_iter(in_lots().skip(lot).step_by(lots).filter(is_clear));
        dice.draw_to_front(&mut cards, usize::MAX);
        if cards.len() < enough {
            let others = in_lots().enumerate().filter(|(place, _)| place % lots != lot);
            let others = dice.pick(others.map(|(_, card)| card).collect(), 4 * size + 8);
            let spares = dice.pick(reserve.to_vec(), RESERVE).into_iter().chain(others);
            cards.extend(spares.filter(is_clear).take(size - cards.len()));
        }
        if cards.is_empty() {
            // In a tiny theme every card can be a spoiler, and a spoiler is better than no puzzle.
            cards = dice.pick(own.to_vec(), size);
        }
        if rotation.climbs {
            cards.sort_by_key(|number| card(number).and_then(|card| card.level));
            cards = spread(&cards, size);
        }

        cards.truncate(size);
        let first_turn = (self.day.epoch_days() as u64) << 16;
        let options = |place| self.seed.dice(Stream::Options(first_turn + place as u64));
        self.rota.pack.faces(pool, &cards, self.day, &spoilers.answers, options)
    }

    /// The cards are in the secret's order within each level, so every lot gets its share of each.
    fn order(&self) -> DealOrder {
        let (pack, pool, rotation) = (self.rota.pack, self.hand.pool, self.rotation);
        let numbers = pack.numbers(pool, self.day).into_iter();
        let mut cards = Vec::from_iter(numbers.filter_map(|n| Some((n, pack.card(n, self.day)?))));
        let is_long = |card: &Card| card.front.len() >= rotation.shortest;
        if cards.iter().filter(|(_, packed)| is_long(&packed.card)).count() >= Pack::SMALLEST_POOL {
            cards.retain(|(_, packed)| is_long(&packed.card));
        }
        self.seed.dice(Stream::Halves).draw_to_front(&mut cards, usize::MAX);

        let (mut by_level, mut borrowed) = (<[Vec<usize>; 4]>::default(), Vec::new());
        for (number, packed) in cards {
            // One card a day has no levels to share out, and its dates should not come in runs of them.
            let level = packed.card.level.filter(|_| self.hand.size > 1).unwrap_or(0);
            let pile = if packed.is_borrowed {
                &mut borrowed
            } else {
                &mut by_level[usize::from(level) % 4]
            };
            pile.push(number);
        }
        match by_level.concat() {
            own if own.len() < Pack::SMALLEST_POOL => {
                DealOrder { own: [own, borrowed].concat(), borrowed: Vec::new() }
            }
            own => DealOrder { own, borrowed },
        }
    }

    /// How many lots a one-card game has, and the date's.
    ///
    /// The dates go round the lots, one a day. With a count that shares no factor with the days
    /// between featured dates, those fall on every lot in turn. The other dates are shuffled in
    /// stretches, short enough that no lot returns within the gap.
    fn lot_of_one(&self, cards: usize) -> (usize, usize) {
        let every = self.rota.featured.map_or(1, |(_, every)| every as usize);
        let most = cards / (cards / ENOUGH_LOTS).clamp(1, MOST_IN_LOT);
        let lots = (1..=most).rev().find(|&lots| gcd(lots, every) == 1).unwrap_or(1);
        let longest = (lots - GAP.min(lots * 3 / 4)).div_ceil(2).min(LONGEST_STRETCH) as i32;

        let today = self.day.epoch_days();
        let (start, length) = match self.rota.featured {
            Some((last, _)) if last == self.day => (today, 1),
            Some((last, every)) => {
                let start = today - (self.day - last - 1) % longest;
                (start, longest.min(last.epoch_days() + every - start))
            }
            None => (today - today.rem_euclid(longest), longest),
        };
        let mut dice = self.seed.dice(Stream::Shuffle(start as u64));
        let dates = dice.pick((start..start + length).collect(), usize::MAX);
        (lots, dates[(today - start) as usize].rem_euclid(lots as i32) as usize)
    }

    /// How many lots a game of many cards has, and the date's: as few as give the rest that it asks
    /// for. Each featured date takes the next, and the dates after it go on from there.
    fn lot_of_many(&self, cards: usize) -> (usize, usize) {
        let (last, every) = self.rota.featured.unwrap_or((self.day, 1));
        let rotation = self.rotation;
        let lots = (rotation.rest_days / every + 1).min((cards / rotation.fewest) as i32).max(1);
        let turn = last.epoch_days().div_euclid(every) + (self.day - last);
        (lots as usize, turn.rem_euclid(lots) as usize)
    }
}

/// `count` of the items at even steps, the first and the last among them.
fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    (0..count).map(|step| items[step * (items.len() - 1) / (count - 1).max(1)]).collect()
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
