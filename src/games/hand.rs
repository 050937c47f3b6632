//! What a game asks of the dealer, and what it gets.

use crate::cards::{Face, Pool};
use crate::day::Day;
use crate::dice::Dice;
use crate::problem::{Code, Result};
use crate::text::Alphabet;

/// The cards of one puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub pool: Pool,
    /// How many cards one game uses, if the pool has that many.
    pub size: usize,
    /// How many of them it begins with. It asks for any others as it goes.
    pub opening: usize,
    pub rotation: Rotation,
}

/// How a theme's dailies choose the hand. Changing any of it changes those dailies.
#[derive(Clone, Copy, Debug)]
pub struct Rotation {
    /// The fewest letters in an answer, where the theme has enough that long.
    pub shortest: usize,
    /// For a hand of many, the days before a featured card may return.
    pub rest_days: i32,
    /// The fewest cards that will do. Rather than deal fewer, the rest is cut short.
    pub fewest: usize,
    /// Whether the hand runs from easy to hard.
    pub climbs: bool,
    /// Whether it keeps clear of the date's earlier games even on a theme that has no rota. The
    /// games that were released without one can't, since that would change their dailies.
    pub gives_way: bool,
}

impl Rotation {
    pub const PLAIN: Rotation =
        Rotation { shortest: 0, rest_days: 0, fewest: 1, climbs: false, gives_way: false };
}

impl Hand {
    pub fn one(pool: Pool) -> Hand {
        Hand { pool, size: 1, opening: 1, rotation: Rotation::PLAIN }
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
    /// The date, if this is a daily.
    pub daily: Option<Day>,
    /// For the game's own draws. They are the same for everyone who plays this puzzle.
    pub dice: Dice,
}

impl Deal {
    /// The card of a hand of one.
    pub fn take_one(&mut self) -> Result<Face> {
        self.faces.pop().ok_or_else(|| Code::NotPlayable.because("There are no cards to deal."))
    }
}
