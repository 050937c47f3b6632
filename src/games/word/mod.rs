//! The word game: find the word in six guesses, each marked letter by letter.

mod hard_mode;
mod marks;
mod stored;

pub use hard_mode::Demands;
pub use marks::{Mark, Marks};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Deal, Definition, Hand, LOST, Rules, Scorecard, Setup, Solution, State, Status, Summary, Turn,
    Writing,
};
use crate::cards::{Hidden, Pool, Spelled, Suit};
use crate::content::dictionary;
use crate::day::Moment;
use crate::problem::{Code, Result};
use crate::text::{Alphabet, LONGEST, SHORTEST, Spelling, Word, Written};

pub const GUESSES: usize = 6;

const WORDS: Spelled = Spelled {
    name: "words",
    spelling: Spelling::headword,
    length: |spelling, _| Some(spelling.word()?.length()),
    usual_length: Some(5),
    fewest: 1,
    needs: "The word game needs single words of 4 to 8 {script} letters.",
    is_read_whole: true,
};

/// The words of one length, or of the deck's usual lengths.
pub fn pool(length: Option<usize>) -> Pool {
    Pool { length, ..Suit::Spelled(&WORDS).whole() }
}

pub struct WordGame {
    pub alphabet: Alphabet,
    pub answer: Word,
    written: Hidden,
    clue: Hidden,
    has_dictionary: bool,
    pub hard: bool,
    pub guesses: Vec<Word>,
    gave_up: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Board {
    #[schemars(range(min = SHORTEST, max = LONGEST))]
    length: usize,
    /// Guesses left.
    #[schemars(range(max = GUESSES))]
    left: usize,
    hard: bool,
    #[schemars(length(max = GUESSES))]
    rows: Vec<Row>,
    #[serde(flatten)]
    writing: Writing,
    #[serde(flatten)]
    solution: Option<Solution>,
    /// Once over. Empty if the card has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-only" = "over"))]
    clue: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct Row {
    guess: Written,
    #[schemars(with = "Vec<Mark>")]
    marks: Marks,
}

impl Definition for WordGame {
    type Board = Board;

    fn hand(setup: &Setup) -> Hand {
        Hand::one(pool(setup.length))
    }

    fn begin(mut deal: Deal, setup: &Setup, _now: Moment) -> Result<WordGame> {
        let face = deal.take_one()?;
        let answer = Spelling::headword(deal.alphabet, face.answer.text())
            .and_then(|spelling| spelling.word());
        Ok(WordGame {
            alphabet: deal.alphabet,
            answer: answer.ok_or_else(|| {
                Code::NotPlayable
                    .because("The word game needs a single word of 4 to 8 Latin letters.")
            })?,
            written: face.answer,
            clue: face.clue,
            has_dictionary: deal.has_dictionary,
            hard: setup.hard,
            guesses: Vec::new(),
            gave_up: false,
        })
    }

    fn board(&self) -> Board {
        let over = self.status() != Status::Playing;
        let solution = || {
            let played = Spelling::headword(self.alphabet, self.written.text());
            Solution::new(played.as_ref().map_or("", Spelling::as_str), &self.written)
        };
        Board {
            length: self.answer.length(),
            left: GUESSES - self.guesses.len(),
            hard: self.hard,
            rows: self.rows().collect(),
            writing: self.alphabet.into(),
            solution: over.then(solution),
            clue: over.then(|| self.clue.text().into()),
        }
    }

    fn store(&self) -> impl Serialize {
        stored::write(self)
    }

    fn restore(state: State) -> Option<WordGame> {
        stored::read(state)
    }
}

impl Rules for WordGame {
    fn play(&mut self, turn: &Turn) -> Result<()> {
        let guess = self.read_guess(turn.text)?;
        if self.has_dictionary && guess != self.answer && !dictionary::contains(guess) {
            let guess = self.alphabet.capitals(guess.letters());
            return Err(Code::NotAWord.because(format!("{guess} is not in the dictionary.")));
        }
        if self.guesses.is_empty() {
            self.hard = turn.hard.unwrap_or(self.hard);
        }
        if self.hard
            && let Some(demand) = Demands::after(&self.guesses, self.answer).first_unmet(guess)
        {
            let demand = demand.in_words(self.alphabet);
            return Err(Code::HardMode.because(format!("Hard mode: {demand}.")));
        }
        self.guesses.push(guess);
        Ok(())
    }

    fn give_up(&mut self, _turn: &Turn) {
        self.gave_up = true;
    }

    fn status(&self) -> Status {
        if self.guesses.last() == Some(&self.answer) {
            Status::Won
        } else if self.gave_up || self.guesses.len() >= GUESSES {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn summary(&self) -> Summary {
        let used = (self.status() == Status::Won).then(|| self.guesses.len().to_string());
        let star = if self.hard { "*" } else { "" };
        Summary {
            score: format!("{}/{GUESSES}{star}", used.as_deref().unwrap_or("X")),
            grid: self
                .alphabet
                .direct(Vec::from_iter(self.rows().map(|row| row.marks.emoji())).join("\n")),
            outcome: used.unwrap_or(LOST.into()),
            comparable: true,
        }
    }

    fn scorecard(&self) -> Scorecard {
        Scorecard {
            setup: Setup {
                hard: self.hard,
                length: Some(self.answer.length()),
                ..Setup::default()
            },
            merit: -(self.guesses.len() as i32),
            guesses: self
                .guesses
                .iter()
                .map(|guess| self.alphabet.capitals(guess.letters()))
                .collect(),
            missed: Vec::from_iter((self.status() == Status::Lost).then_some(0)),
        }
    }
}

impl WordGame {
    fn rows(&self) -> impl Iterator<Item = Row> {
        self.guesses.iter().map(|&guess| Row {
            guess: guess.written_in(self.alphabet),
            marks: Marks::of(guess, self.answer),
        })
    }

    fn read_guess(&self, text: &str) -> Result<Word> {
        let keys = Spelling::new(self.alphabet, text).and_then(|spelling| spelling.only_keys());
        let length = self.answer.length();
        if keys.as_ref().map_or(text.chars().count(), Vec::len) != length {
            return Err(Code::WrongLength.because(format!("A guess needs {length} letters.")));
        }
        keys.and_then(|keys| Word::of_keys(&keys)).ok_or_else(|| {
            let of = if self.alphabet.rows().is_empty() { "" } else { "of " };
            let keys = self.alphabet.describe_keys();
            Code::NotAWord.because(format!("A guess can hold only the letters {of}{keys}."))
        })
    }
}
