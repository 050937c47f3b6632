//! A date's dailies on one theme, planned together so that none gives another away, and so that a
//! featured card has a long rest.
//!
//! The secret cuts a game's pool into lots, and each date deals from one. Featured dates go through
//! every lot before they come back to any. A lot has spare cards for when one would be a spoiler.

use super::edition::{self, Dealing, Method, Rotation};
use super::spoilers::Spoilers;
use super::turns::{ENOUGH_LOTS, Turns};
use crate::cards::{Card, DealOrder, Deck, Face, Pack, Rota};
use crate::content::ready_made::ReadyMade;
use crate::day::Day;
use crate::dice::{Seed, Stream};
use crate::games::{Hand, Kind};
use crate::keys::Keys;

/// Cards that a one-card game keeps out of its lots, for a date on which a whole lot is spoilers.
const RESERVE: usize = 4;

/// The whole `hand` of `kind`, which gives way to the games above it in the edition, and to the
/// date's ready-made puzzles if they are played beside it.
pub fn deal(
    keys: &Keys,
    deck: &Deck,
    rota: &Rota,
    kind: Kind,
    hand: Hand,
    day: Day,
    is_featured: bool,
) -> Vec<Face> {
    let dealings = edition::dealings_of(deck);
    let stocks = || dealings.iter().filter_map(|line| line.stock.zip(rota.round.as_ref()));
    let is_beside = is_featured || rota.featured.is_some_and(|(date, _)| date == day);
    let ready_made =
        stocks().filter(|_| is_beside).filter_map(|(it, round)| it.daily(keys, round, day));
    let ready_made = Vec::from_iter(ready_made);
    let cycles = Vec::from_iter(stocks().map(|(it, round)| it.cycle(keys, round, &deck.id, day)));
    let mut earlier = Vec::new();
    for &Dealing { game, method, .. } in dealings {
        let Method::Rota(rotation) = method else { continue };
        let seed = keys.seed("rota", &[game.id(), &deck.id]);
        let hand = if game == kind { hand } else { game.hand() };
        let lots = Lots { rota, day, seed, hand, rotation, cycles: &cycles };
        let faces = lots.deal(&Spoilers::of(&earlier).and(&ready_made));
        if game == kind {
            return faces;
        }
        earlier.extend(faces);
    }
    Vec::new()
}

struct Lots<'a> {
    rota: &'a Rota<'a>,
    day: Day,
    seed: Seed,
    hand: Hand,
    rotation: Rotation,
    /// For each stock, the puzzles that the theme goes through.
    cycles: &'a [Vec<&'static ReadyMade>],
}

impl Lots<'_> {
    fn deal(&self, spoilers: &Spoilers) -> Vec<Face> {
        let (Hand { pool, size, .. }, rotation) = (self.hand, self.rotation);
        let beside = self.cycles.iter().flatten().map(|puzzle| puzzle.number).collect();
        let order = self.rota.pack.order(self.seed, pool, self.day, beside, || self.order());
        let DealOrder { own, borrowed } = &*order;
        let can_clash = size == 1 && !(spoilers.answers.is_empty() && self.cycles.is_empty());
        let (own, reserve) = own
            .split_at(own.len() - if can_clash && own.len() > ENOUGH_LOTS { RESERVE } else { 0 });
        let turns = Turns { rota: self.rota, day: self.day, seed: self.seed, rotation };
        let (lots, lot) = match size {
            1 => turns.lot_of_one(own.len(), self.period()),
            _ => turns.lot_of_many(own.len()),
        };
        let is_featured = self.rota.featured.is_some_and(|(last, _)| last == self.day);
        let (lent, enough) =
            if is_featured { (&[][..], rotation.fewest) } else { (&borrowed[..], size) };
        let mut dice = self.seed.dice(Stream::Game(self.day.epoch_days() as u64));
        let card = |number: &usize| self.rota.pack.card(*number, self.day).map(|it| &*it.card);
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
        let is_long = |card: &Card| card.front.chars().count() >= rotation.shortest;
        let mut long = cards.iter().filter(|(_, packed)| is_long(&packed.card));
        if rotation.shortest > 0 && long.nth(Pack::SMALLEST_POOL - 1).is_some() {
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
            own => DealOrder { own: self.kept_clear(own), borrowed },
        }
    }

    /// The rounds after which the theme's ready-made puzzles come round again.
    fn period(&self) -> usize {
        self.cycles.iter().map(Vec::len).fold(1, usize::max)
    }

    /// A one-card game's lots are a multiple of the period, so each always meets the same ready-made
    /// puzzles. This swaps away any card that they would show, and so it never has to give way.
    fn kept_clear(&self, mut cards: Vec<usize>) -> Vec<usize> {
        if self.hand.size > 1 || self.cycles.is_empty() {
            return cards;
        }
        let beside = Vec::from_iter((0..self.period()).map(|round| {
            let puzzles = self.cycles.iter().filter_map(|it| it.get(round.checked_rem(it.len())?));
            Spoilers::of(&[]).and(&Vec::from_iter(puzzles.copied()))
        }));
        let fits = |number: usize, place: usize| {
            let card = self.rota.pack.card(number, self.day);
            card.is_some_and(|it| !beside[place % beside.len()].clash_with(&it.card.front, ""))
        };
        for place in 0..cards.len() {
            let can_swap = |&other: &usize| fits(cards[other], place) && fits(cards[place], other);
            if let Some(other) = (place..cards.len()).chain(0..place).find(can_swap) {
                cards.swap(place, other);
            }
        }
        cards
    }
}

/// `count` of the items at even steps, the first and the last among them.
fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    (0..count).map(|step| items[step * (items.len() - 1) / (count - 1).max(1)]).collect()
}
