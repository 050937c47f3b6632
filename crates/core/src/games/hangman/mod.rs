//! Hangman: fill in the blanks a letter at a time, on six lives.

use crate::problem::{Problem, Result};

mod messages;
mod stored;

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Abilities, Deal, Definition, Hand, LOST, NoOptions, Rules, Scorecard, Solution, State, Status,
    Summary, Turn, Writing,
};
use crate::cards::{Face, Hidden, Spelled, Suit};
use crate::day::Moment;
use crate::text::{Alphabet, Key, LONGEST, Spelling, mask};

pub const LIVES: usize = 6;

const PHRASES: Spelled = Spelled {
    name: "phrases",
    spelling: Spelling::phrase,
    // Words that fit a row of the word game come first, and then all the rest together.
    length: |spelling, _| Some(spelling.word().map_or(LONGEST + 1, |w| w.length())),
    usual_length: None,
    fewest: 1,
    needs: messages::hangman_needs,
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
    type Options = NoOptions;
    type Board = Board;

    const ABILITIES: Abilities =
        Abilities { pin: true, choose: true, write: false, task: true, challenge: true };
    const MOST_POINTS: u32 = points(LIVES);
    const REFUSALS: message::Catalog = messages::REFUSALS;
    const SCORES: message::Catalog = messages::MESSAGES;

    fn points(score: &message::Message) -> u32 {
        score.number("lives").map_or(0, |lives| points(lives as usize))
    }

    fn hand(_options: &NoOptions) -> Hand {
        Hand::one(Suit::Spelled(&PHRASES).whole())
    }

    fn begin(mut deal: Deal, _options: &NoOptions, _now: Moment) -> Result<Hangman> {
        let (Face { answer, clue, .. }, alphabet) = (deal.take_one()?, deal.alphabet);
        let Some(spelling) = Spelling::phrase(alphabet, answer.text()) else {
            return Err(messages::hangman_unfit());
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
                Some(refusal) => return Err(refusal),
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
            Status::Won => (messages::hangman_won(LIVES - lost, LIVES), lost.to_string()),
            _ => (messages::hangman_lost(LIVES), LOST.into()),
        };
        let grid = self.alphabet().direct(self.moves.iter().map(emoji).collect());
        Summary { score, grid, outcome, is_compact: false, gave_up: self.gave_up, comparable: true }
    }

    fn scorecard(&self) -> Scorecard {
        let tried = self.moves.iter().filter_map(Move::key);
        Scorecard {
            merit: -(self.lives_lost() as i32),
            guesses: tried.map(|key| self.alphabet().capital(key).to_string()).collect(),
            missed: Vec::from_iter((self.status() == Status::Lost).then_some(0)),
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
            return Err(match self.alphabet().rows() {
                [] => messages::letter_not_a_to_z(),
                _ => messages::letter_not_in_alphabet(),
            });
        };
        let hit = self.spelling.keys().any(|letter| letter == key);
        let next = if hit { Move::Hit(key) } else { Move::Miss(key) };
        if self.moves.contains(&next) {
            let letter = self.alphabet().capital(key);
            return Err(messages::letter_tried(letter));
        }
        Ok(next)
    }

    fn hint(&self) -> String {
        mask(self.alphabet(), self.answer.text(), self.clue.text())
    }

    fn why_no_hint(&self) -> Option<Problem> {
        // A clue that was only the answer is all blanks once masked.
        if self.hint().chars().all(|c| c == '_' || c.is_ascii_punctuation() || c == ' ') {
            Some(messages::hint_has_no_clue())
        } else if self.moves.contains(&Move::Hint) {
            Some(messages::hint_taken())
        } else if self.lives_lost() + 1 >= LIVES {
            Some(messages::hint_on_last_life())
        } else {
            None
        }
    }
}

/// For a win with this many lives left.
const fn points(lives: usize) -> u32 {
    3 + 2 * lives as u32
}

impl Move {
    fn key(&self) -> Option<Key> {
        match *self {
            Move::Hit(key) | Move::Miss(key) => Some(key),
            Move::Hint => None,
        }
    }
}
