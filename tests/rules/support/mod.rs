//! What the tests share: a site in memory, a player, and made-up content.

pub mod class;
pub mod made_up;
mod player;

mod world;

use std::collections::BTreeSet;

use daydeck_core::day::{Day, Moment};
use daydeck_core::games::Kind;
use daydeck_core::play::{FreePlay, Puzzle};
use daydeck_core::problem::{Code, Result};
use daydeck_core::text::Word;
pub use player::{Player, Question};
use proptest::test_runner::{Config, RngSeed};
pub use world::{FIRST_DAY, TODAY, World};

/// The games that any deck of words and clues plays, and every edition.
pub const CARD_GAMES: [Kind; 4] = [Kind::Word, Kind::Hangman, Kind::Quiz, Kind::Crossword];
pub const HOUR_MS: i64 = 3_600_000;

pub fn day(date: &str) -> Day {
    Day::parse(date).unwrap()
}

/// The given hour of `date` in UTC.
pub fn moment(date: &str, hour: i64) -> Moment {
    Moment((i64::from(day(date).epoch_days()) * 24 + hour) * HOUR_MS)
}

pub fn word(text: &str) -> Word {
    Word::new(text.as_bytes()).unwrap()
}

pub fn daily(theme: &str, day: Day) -> Puzzle<'_> {
    let theme = Some(theme);
    Puzzle::Daily { theme, day }
}

pub fn free(theme: &str, round: u32) -> Puzzle<'_> {
    seeded_round(Some(theme), "a seed", round)
}

pub fn seeded_round<'a>(theme: Option<&'a str>, seed: &'a str, round: u32) -> Puzzle<'a> {
    Puzzle::Free(FreePlay { theme, seed, round, ..FreePlay::default() })
}

/// The code that a call was refused with, if it was.
pub fn refusal<T>(result: Result<T>) -> Option<Code> {
    result.err().map(|problem| problem.code)
}

pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> usize {
    BTreeSet::from_iter(items).len()
}

/// Properties run on a fixed seed, so a failure repeats.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
