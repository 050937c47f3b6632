use super::{Side, WRONG_OPTIONS};
use crate::problem::Problem;
use crate::text::{Alphabet, Spelling};
use crate::{messages, refusal};
use message::Message;

/// Which cards a game can use.
#[derive(Clone, Copy, Debug)]
pub enum Suit {
    /// Cards whose answer can be spelled in the game's way.
    Spelled(&'static Spelled),
    /// Cards that have a clue, and enough others to give wrong answers.
    Questions,
    /// Single words that share a group with enough others.
    Grouped,
}

#[derive(Debug)]
pub struct Spelled {
    /// Names the suit's list in a saved deck's index. If what suits it changes, so must this.
    pub name: &'static str,
    /// What is played of an answer.
    pub spelling: fn(Alphabet, &str) -> Option<Spelling>,
    /// The length to list that under, given its clue. `None` if it doesn't suit.
    pub length: fn(&Spelling, &str) -> Option<usize>,
    /// The length that themes keep to unless asked for another. A saved deck deals any.
    pub usual_length: Option<usize>,
    /// The fewest cards that make a game, and what to say of a deck that has fewer.
    pub fewest: usize,
    /// It is given the kind of letters.
    pub needs: fn(Message) -> Problem,
    /// Whether all its answers of one length are ever wanted at once, as a review wants them.
    pub is_read_whole: bool,
}

/// The cards that one puzzle is dealt from: a suit, or those of it that have one length.
#[derive(Clone, Copy, Debug)]
pub struct Pool {
    pub suit: Suit,
    pub length: Option<usize>,
    /// Whether questions are asked the other way round from the deck's usual.
    pub is_reversed: bool,
}

impl Spelled {
    /// What is played of an answer, and the length to list it under. `None` if it doesn't suit.
    pub fn read(&self, alphabet: Alphabet, answer: &str, clue: &str) -> Option<(Spelling, usize)> {
        let spelling = (self.spelling)(alphabet, answer)?;
        let length = (self.length)(&spelling, clue)?;
        Some((spelling, length))
    }

    /// Why a deck in `alphabet` has too few cards.
    pub fn lack(&self, alphabet: Alphabet) -> Problem {
        let script = alphabet.script().map(|name| match name {
            "Arabic" => messages::script_arabic(),
            "Armenian" => messages::script_armenian(),
            "Cyrillic" => messages::script_cyrillic(),
            "Georgian" => messages::script_georgian(),
            "Greek" => messages::script_greek(),
            "Hebrew" => messages::script_hebrew(),
            _ => messages::script_latin(),
        });
        script.map_or_else(refusal::language_has_no_keys, self.needs)
    }
}

impl Pool {
    /// The answer's side and the widths of answer and clue, given the usual ones.
    pub fn turn(self, usual: Side, [answer, clue]: [usize; 2]) -> (Side, [usize; 2]) {
        match (self.is_reversed, usual) {
            (false, side) => (side, [answer, clue]),
            (true, Side::Front) => (Side::Back, [clue, answer]),
            (true, Side::Back) => (Side::Front, [clue, answer]),
        }
    }
}

impl Suit {
    pub fn name(self) -> &'static str {
        match self {
            Suit::Spelled(spelled) => spelled.name,
            Suit::Questions => "questions",
            Suit::Grouped => "grouped words",
        }
    }

    /// The fewest cards that make a game.
    pub fn fewest(self) -> usize {
        match self {
            Suit::Spelled(spelled) => spelled.fewest,
            Suit::Questions => 1,
            Suit::Grouped => 16,
        }
    }

    /// Why a deck can't play it, when it has only `count` different answers.
    pub fn lack(self, alphabet: Alphabet, count: usize) -> Problem {
        match (self, count) {
            (Suit::Spelled(spelled), _) => spelled.lack(alphabet),
            (Suit::Grouped, _) => refusal::sorting_needs_groups(),
            (Suit::Questions, 0) => refusal::questions_need_clues(),
            (Suit::Questions, 1..=WRONG_OPTIONS) => refusal::questions_need_answers(count),
            (Suit::Questions, _) => refusal::questions_too_alike(),
        }
    }

    pub fn whole(self) -> Pool {
        Pool { suit: self, length: None, is_reversed: false }
    }
}
