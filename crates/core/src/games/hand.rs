//! What a game asks of the dealer, and what it gets.

use crate::cards::{Face, Pool};
use crate::day::Day;
use crate::dice::Dice;
use crate::problem::Result;
use crate::refusal;
use crate::text::Alphabet;

/// The cards of one puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub pool: Pool,
    /// How many cards one game uses, if the pool has that many.
    pub size: usize,
    /// How many of them it begins with. It asks for any others as it goes.
    pub opening: usize,
}

impl Hand {
    pub fn one(pool: Pool) -> Hand {
        Hand { pool, size: 1, opening: 1 }
    }
}

/// A hand, or the part of it that was asked for.
pub struct Deal {
    pub faces: Vec<Face>,
    /// The size of the whole hand.
    pub hand_size: usize,
    pub alphabet: Alphabet,
    /// Whether guesses can be held to the dictionary.
    pub has_dictionary: bool,
    pub frame: Frame,
    /// The date, if this is a daily.
    pub daily: Option<Day>,
    /// For the game's own draws. They are the same for everyone who plays this puzzle.
    pub dice: Dice,
}

/// What the edition says of the grid, for a game that lays its cards out.
#[derive(Clone, Copy, Debug, Default)]
pub enum Frame {
    #[default]
    Any,
    /// The most squares each way.
    Within(usize),
    /// Its rows, with `/` between them and `#` for a block.
    Filled(&'static str),
}

impl Deal {
    /// The card of a hand of one.
    pub fn take_one(&mut self) -> Result<Face> {
        self.faces.pop().filter(|_| self.hand_size == 1).ok_or_else(refusal::no_cards_to_deal)
    }
}
