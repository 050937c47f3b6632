//! Mini crosswords, as `content/minis/` has them. docs/minis.md describes the file.

mod check;
mod lexicon;
mod pattern;
mod search;
mod year;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::set::Puzzle;

pub use check::{mini_faults, repeat_faults};
pub use lexicon::Lexicon;
pub use pattern::Pattern;
pub use year::{LOTS, complete};

const SIDE: usize = 5;
const BLOCK: u8 = b'#';

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Mini {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<String>,
    /// Five rows of five, with `#` for a block.
    pub grid: [String; SIDE],
    /// By answer.
    pub clues: BTreeMap<String, String>,
}

impl Puzzle for Mini {
    fn since(&self) -> Option<&str> {
        self.since.as_deref()
    }

    fn cards(&self) -> Vec<(String, &str)> {
        self.clues.iter().map(|(word, clue)| (word.clone(), clue.as_str())).collect()
    }

    fn grid(&self) -> String {
        self.grid.join("/")
    }
}

impl Mini {
    /// `None` unless every square is in two entries of three letters or more.
    pub fn pattern(&self) -> Option<Pattern> {
        let is_square = self.grid.iter().all(|row| row.len() == SIDE && row.is_ascii());
        let squares = self.grid.concat();
        let blocks = squares.bytes().enumerate().filter(|&(_, square)| square == BLOCK);
        is_square.then(|| Pattern::new(blocks.map(|(place, _)| 1 << place).sum()))?
    }

    /// The rows' answers, then the columns'.
    pub fn entries(&self) -> Vec<String> {
        let squares = self.grid.concat().into_bytes();
        let slots = self.pattern().into_iter().flat_map(|pattern| pattern.slots);
        slots.map(|slot| slot.iter().map(|&place| char::from(squares[place])).collect()).collect()
    }
}
