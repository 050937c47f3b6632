//! Hangman: fill in the blanks a letter at a time, on six lives.

mod stored;

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Deal, Definition, Hand, LOST, Rules, Scorecard, Setup, Solution, State, Status, Summary, Turn,
    Writing,
};
use crate::cards::{Face, Hidden, Spelled, Suit};
use crate::day::Moment;
use crate::problem::{Code, Result};
use crate::text::{Alphabet, Key, LONGEST, Spelling, mask};

pub const LIVES: usize = 6;

const PHRASES: Spelled = Spelled {
    name: "phrases",
    spelling: Spelling::phrase,
    // Words that fit a row of the word game come first, and then all the rest together.
    length: |spelling, _| Some(spelling.word().map_or(LONGEST + 1, |w| w.length())),
    usual_length: None,
    fewest: 1,
    needs: "Hangman needs words or phrases in {script} letters, 2 to 60 characters long.",
    is_read_whole: false,
};

pub struct Hangman {
    answer: Hidden,
    spelling: Spelling,
    clue: Hidden,
    moves: Vec<Move>,
    gave_up: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Hit(Key),
    Miss(Key),
    Hint,
}

#[derive(Serialize, JsonSchema)]
pub struct Board {
    /// The answer with `_` for each letter not yet found.
    shown: String,
    /// In order.
    tried: Vec<char>,
    /// The tried letters that were wrong.
    missed: Vec<char>,
    /// Lives left.
    #[schemars(range(max = LIVES))]
    left: usize,
    can_hint: bool,
    #[serde(flatten)]
    writing: Writing,
    #[serde(flatten)]
    solution: Option<Solution>,
    /// After a hint, with blanks for the answer; and whole once over. Empty if the card has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
}

impl Definition for Hangman {
    type Board = Board;

    fn hand(_setup: &Setup) -> Hand {
        let mut hand = Hand::one(Suit::Spelled(&PHRASES).whole());
        // A short word is all luck, and the five-letter ones are the daily word's.
        hand.rotation.shortest = 6;
        hand
    }

    fn begin(mut deal: Deal, _setup: &Setup, _now: Moment) -> Result<Hangman> {
        let (Face { answer, clue, .. }, alphabet) = (deal.take_one()?, deal.alphabet);
        let Some(spelling) = Spelling::phrase(alphabet, answer.text()) else {
            let detail =
                "Hangman needs a word or phrase in Latin letters, 2 to 60 characters long.";
            return Err(Code::NotPlayable.because(detail));
        };
        Ok(Hangman { answer, spelling, clue, moves: Vec::new(), gave_up: false })
    }

    fn board(&self) -> Board {
        let over = self.status() != Status::Playing;
        let misses = self.moves.iter().filter(|step| matches!(step, Move::Miss(_)));
        let hint = || self.moves.contains(&Move::Hint).then(|| self.hint());
        let letter = |step: &Move| Some(self.alphabet().letter(step.key()?));
        Board {
            shown: self.spelling.reveal(|key| self.has_found(key)),
            tried: self.moves.iter().filter_map(letter).collect(),
            missed: misses.filter_map(letter).collect(),
            left: LIVES - self.lives_lost(),
            can_hint: !over && self.why_no_hint().is_none(),
            writing: self.alphabet().into(),
            solution: over.then(|| Solution::new(self.spelling.as_str(), &self.answer)),
            clue: if over { Some(self.clue.text().into()) } else { hint() },
        }
    }

    fn store(&self) -> impl Serialize {
        stored::write(self)
    }

    fn restore(state: State) -> Option<Hangman> {
        stored::read(state)
    }
}

impl Rules for Hangman {
    fn play(&mut self, turn: &Turn) -> Result<()> {
        let next = match turn.text {
            "hint" => match self.why_no_hint() {
                Some(reason) => return Err(Code::NoHint.because(reason)),
                None => Move::Hint,
            },
            letter => self.judge(letter)?,
        };
        self.moves.push(next);
        Ok(())
    }

    fn give_up(&mut self, _turn: &Turn) {
        self.gave_up = true;
    }

    fn status(&self) -> Status {
        if self.gave_up || self.lives_lost() >= LIVES {
            Status::Lost
        } else if self.spelling.keys().all(|key| self.has_found(key)) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn summary(&self) -> Summary {
        let emoji = |step: &Move| match step {
            Move::Hit(_) => '🟩',
            Move::Miss(_) => '⬛',
            Move::Hint => '💡',
        };
        let lost = self.lives_lost();
        let (score, outcome) = match self.status() {
            Status::Won => (format!("{}/{LIVES} lives", LIVES - lost), lost.to_string()),
            _ => (format!("X/{LIVES}"), LOST.into()),
        };
        let grid = self.alphabet().direct(self.moves.iter().map(emoji).collect());
        Summary { score, grid, outcome, comparable: true }
    }

    fn scorecard(&self) -> Scorecard {
        let tried = self.moves.iter().filter_map(Move::key);
        Scorecard {
            merit: -(self.lives_lost() as i32),
            guesses: tried.map(|key| self.alphabet().capital(key).to_string()).collect(),
            missed: Vec::from_iter((self.status() == Status::Lost).then_some(0)),
            ..Scorecard::default()
        }
    }
}

impl Hangman {
    fn alphabet(&self) -> Alphabet {
        self.spelling.alphabet()
    }

    fn has_found(&self, key: Key) -> bool {
        self.moves.contains(&Move::Hit(key))
    }

    fn lives_lost(&self) -> usize {
        self.moves.iter().filter(|step| !matches!(step, Move::Hit(_))).count()
    }

    fn judge(&self, text: &str) -> Result<Move> {
        let keys = Spelling::new(self.alphabet(), text).and_then(|spelling| spelling.only_keys());
        let Some(&[key]) = keys.as_deref() else {
            let keys = self.alphabet().describe_keys();
            return Err(Code::NotALetter.because(format!("Try one letter, from {keys}.")));
        };
        let hit = self.spelling.keys().any(|letter| letter == key);
        let next = if hit { Move::Hit(key) } else { Move::Miss(key) };
        if self.moves.contains(&next) {
            let letter = self.alphabet().capital(key);
            return Err(Code::AlreadyTried.because(format!("You already tried {letter}.")));
        }
        Ok(next)
    }

    fn hint(&self) -> String {
        mask(self.alphabet(), self.answer.text(), self.clue.text())
    }

    fn why_no_hint(&self) -> Option<&'static str> {
        // A clue that was only the answer is all blanks once masked.
        if self.hint().chars().all(|c| c == '_' || c.is_ascii_punctuation() || c == ' ') {
            Some("This word has no clue.")
        } else if self.moves.contains(&Move::Hint) {
            Some("You already have the hint.")
        } else if self.lives_lost() + 1 >= LIVES {
            Some("A hint can't take your last life.")
        } else {
            None
        }
    }
}

impl Move {
    fn key(&self) -> Option<Key> {
        match *self {
            Move::Hit(key) | Move::Miss(key) => Some(key),
            Move::Hint => None,
        }
    }
}
