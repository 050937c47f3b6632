//! Which card of a pool is dealt when.
//!
//! A pool is dealt in one shuffle after another. Any shuffle can be worked out without those before
//! it, so the cost of a date does not grow with the site's age. A one-card daily takes a step a day,
//! free play walks shuffles of the player's own seed, and a daily of many cards is drawn afresh.

use crate::day::Day;
use crate::dice::{Seed, Stream};

/// A card stays away for more than this many turns, or half the pool if that is less.
pub(super) const GAP: usize = 30;

/// The cards of one pool, numbered in a fixed order, and when each is in play.
pub trait Timeline {
    fn cards_on(&self, day: Day) -> Vec<usize>;
    fn is_in_play(&self, card: usize, day: Day) -> bool;
    /// In order, every date on which a card may come or go.
    fn edits(&self) -> &[Day];
}

/// The card for `day`, or `None` if the pool is empty then.
///
/// A shuffle holds the cards in play on its first day and deals one a day, passing over any that
/// have been retired since. So an edit changes nothing before its own date.
pub fn daily(seed: Seed, timeline: &impl Timeline, first_day: Day, day: Day) -> Option<usize> {
    let mut start = first_day;
    while start <= day {
        let cards = timeline.cards_on(start);
        let next_edit = timeline.edits().iter().copied().find(|&edit| edit > start);
        if cards.is_empty() {
            start = next_edit?;
            continue;
        }
        // Until the next edit, each shuffle lasts as many days as it has cards.
        let quiet_days = next_edit.map_or(day, |edit| edit.min(day)) - start;
        let skipped_days = quiet_days - quiet_days % cards.len() as i32;
        if skipped_days > 0 {
            start = start + skipped_days;
            continue;
        }
        for card in shuffle(seed, cards, u64::from(start.epoch_days() as u32), usize::MAX) {
            if timeline.is_in_play(card, start) {
                if start == day {
                    return Some(card);
                }
                start = start + 1;
            }
        }
    }
    None
}

/// The cards at `turns` of an endless run of shuffles. There must be cards if there are turns.
pub fn endless(seed: Seed, cards: &[usize], turns: &[u64]) -> Vec<usize> {
    let size = cards.len() as u64;
    let mut dealt = Vec::with_capacity(turns.len());
    for in_one_shuffle in turns.chunk_by(|a, b| a / size == b / size) {
        let places = in_one_shuffle.iter().map(|turn| (turn % size) as usize);
        let needed = places.clone().max().unwrap_or(0) + 1;
        let order = shuffle(seed, cards.to_vec(), in_one_shuffle[0] / size, needed);
        dealt.extend(places.map(|place| order[place]));
    }
    dealt
}

/// The turn of the card at `place` in game number `round`, when each game takes `hand` of `pool`
/// cards. Games follow on from one another, unless the gap is too short to keep a card out of one
/// game twice. Then two games share a shuffle, and the second wraps round once it is used up.
pub fn turn(round: u32, place: usize, hand: usize, pool: usize) -> u64 {
    let follow_on = hand <= gap(pool) + 1 || hand == pool;
    let [place, hand, pool] = [place, hand, pool].map(|count| count as u64);
    let round = u64::from(round);
    if follow_on {
        round * hand + place
    } else {
        round / 2 * pool + (round % 2 * hand + place) % pool
    }
}

fn gap(pool: usize) -> usize {
    GAP.min(pool / 2)
}

/// The seed splits the pool into two halves, the same for every shuffle. A shuffle opens with `gap`
/// cards of one half and closes with `gap` of the other, which keeps each card's turns apart.
/// Only the first `needed` places are sure to be settled.
fn shuffle(seed: Seed, mut cards: Vec<usize>, number: u64, needed: usize) -> Vec<usize> {
    let (size, gap) = (cards.len(), gap(cards.len()));
    seed.dice(Stream::Halves).draw_to_front(&mut cards, size / 2);

    let mut dice = seed.dice(Stream::Shuffle(number));
    let (openers, closers) = cards.split_at_mut(size / 2);
    dice.draw_to_front(openers, gap);
    dice.draw_to_front(closers, gap);
    closers.reverse();
    dice.draw_to_front(&mut cards[gap..size - gap], needed.saturating_sub(gap));
    cards
}
