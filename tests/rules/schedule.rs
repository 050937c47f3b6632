//! The order in which a pool of any size is dealt.

use std::cell::Cell;
use std::collections::HashMap;

use daydeck_core::day::{Day, Span};
use daydeck_core::deal::schedule::{self, Timeline};
use daydeck_core::dice::Seed;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;

use crate::support::{FIRST_DAY, day, distinct, seeded};

/// Cards that are nothing but their dates. It counts how often the schedule consults it.
struct Cards {
    spans: Vec<Span>,
    edits: Vec<Day>,
    calls: Cell<usize>,
}

impl Cards {
    fn new(spans: Vec<Span>) -> Cards {
        let edits = Span::edges(spans.iter().copied());
        Cards { spans, edits, calls: Cell::new(0) }
    }

    fn undated(size: usize) -> Cards {
        Cards::new(vec![Span::default(); size])
    }

    fn dealt(&self, seed: u8, age: i32) -> Option<usize> {
        schedule::daily(Seed([seed; 32]), self, after(0), after(age))
    }

    fn count_call(&self) {
        self.calls.update(|calls| calls + 1);
    }
}

impl Timeline for Cards {
    fn cards_on(&self, day: Day) -> Vec<usize> {
        self.count_call();
        (0..self.spans.len()).filter(|&card| self.spans[card].contains(day)).collect()
    }

    fn is_in_play(&self, card: usize, day: Day) -> bool {
        self.count_call();
        self.spans[card].contains(day)
    }

    fn edits(&self) -> &[Day] {
        self.count_call();
        &self.edits
    }
}

fn after(days: i32) -> Day {
    day(FIRST_DAY) + days
}

fn sizes() -> impl Iterator<Item = usize> {
    (1..=65).chain([89, 150, 301])
}

/// The dailies of the first six shuffles.
fn walk(size: usize) -> Vec<usize> {
    let cards = Cards::undated(size);
    (0..6 * size as i32).map(|age| cards.dealt(size as u8, age).unwrap()).collect()
}

fn spans() -> impl Strategy<Value = Vec<Span>> {
    let date = || option::weighted(0.4, (-5..80).prop_map(after));
    vec((date(), date()).prop_map(|(since, until)| Span { since, until }), 0..20)
}

#[test]
fn no_card_returns_until_the_pool_is_used_up() {
    for size in sizes() {
        for shuffle in walk(size).chunks(size) {
            assert_eq!(distinct(shuffle), size);
        }
    }
}

#[test]
fn no_card_returns_within_thirty_days_or_half_the_pool() {
    for size in sizes() {
        let mut last_dealt = HashMap::new();
        for (age, card) in walk(size).into_iter().enumerate() {
            if let Some(before) = last_dealt.insert(card, age) {
                assert!(age - before > (size / 2).min(30), "pool of {size}, day {age}");
            }
        }
    }
}

#[test]
fn each_shuffle_has_an_order_of_its_own() {
    for size in [20, 60, 150] {
        assert_eq!(distinct(walk(size).chunks(size)), 6);
    }
}

#[test]
fn the_cost_of_a_date_does_not_grow_with_the_sites_age() {
    let mut spans = vec![Span::default(); 60];
    spans[0].until = Some(after(100));
    spans[1].since = Some(after(200));
    for cards in [Cards::undated(60), Cards::new(spans)] {
        // At most one walk through a shuffle for each edit, and one for the date itself.
        let most = (cards.edits.len() + 1) * (60 + 4);
        for age in [0, 365, 3_650, 365_000] {
            cards.dealt(1, age).unwrap();
            let calls = cards.calls.take();
            assert!(calls <= most, "{calls} calls on day {age}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whenever_a_card_is_in_play_one_that_is_in_play_is_dealt(spans in spans(), seed: u8) {
        let cards = Cards::new(spans);
        for age in 0..100 {
            let in_play = cards.cards_on(after(age));
            let dealt = cards.dealt(seed, age);
            prop_assert!(dealt.map_or(in_play.is_empty(), |card| in_play.contains(&card)));
        }
    }

    #[test]
    fn a_date_does_not_depend_on_edits_after_it(spans in spans(), seed: u8, today in 0..80) {
        let is_past = |date: &Day| *date <= after(today);
        let known: Vec<_> = (0..spans.len()).filter(|&card| spans[card].since.iter().all(is_past)).collect();
        let as_known = |&card: &usize| Span { until: spans[card].until.filter(is_past), ..spans[card] };
        let before = Cards::new(known.iter().map(as_known).collect());
        let edited = Cards::new(spans);
        for age in 0..=today {
            prop_assert_eq!(before.dealt(seed, age).map(|card| known[card]), edited.dealt(seed, age));
        }
    }
}
