//! Puzzles that are made ahead of time. build.rs checks them, and lists them here.

use crate::cards::{Face, Hidden};
use crate::day::Day;

pub struct ReadyMade {
    /// Tells it from every other.
    pub number: u16,
    /// Its first date, if a host added it to a live site.
    pub since: Option<Day>,
    /// A mini's rows, with `/` between them.
    pub grid: &'static str,
    /// A line for each card: its answer, a tab and its clue.
    pub cards: &'static str,
}

/// One theme's. Free play has its own, so that it never spoils a daily.
pub struct Set {
    pub theme: &'static str,
    pub daily: &'static [ReadyMade],
    pub free: &'static [ReadyMade],
}

pub static BOARDS: &[Set] = include!(concat!(env!("OUT_DIR"), "/boards.rs"));
pub static MINIS: &[Set] = include!(concat!(env!("OUT_DIR"), "/minis.rs"));

impl ReadyMade {
    pub fn faces(&self) -> Vec<Face> {
        let face = |(answer, clue)| Face::loose(Hidden::new(answer, 0), Hidden::new(clue, 0));
        self.cards.lines().filter_map(|line| line.split_once('\t')).map(face).collect()
    }
}
