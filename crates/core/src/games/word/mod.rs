//! The word game: find the word in six guesses, each marked letter by letter.

use crate::problem::Result;

mod hard_mode;
mod marks;
mod messages;
mod options;
mod stored;

pub use hard_mode::Demands;
pub use marks::{Mark, Marks};
pub use options::WordOptions;
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Abilities, Deal, Definition, Hand, LOST, Rules, Scorecard, Solution, State, Status, Summary,
    Turn, Writing,
};
use crate::cards::{Hidden, Pool, Spelled, Suit};
use crate::content::dictionary;
use crate::day::Moment;
use crate::text::{Alphabet, LONGEST, SHORTEST, Spelling, Word, Written};

pub const GUESSES: usize = 6;
/// For a win, by the guesses used.
const POINTS: [u32; GUESSES] = [25, 25, 25, 21, 17, 13];

const WORDS: Spelled = Spelled {
    name: "words",
    spelling: Spelling::headword,
    length: |spelling, _| Some(spelling.word()?.length()),
    usual_length: Some(5),
    fewest: 1,
    needs: messages::word_needs,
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
    pub has_dictionary: bool,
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
    type Options = WordOptions;
    type Board = Board;

    const ABILITIES: Abilities =
        Abilities { pin: true, choose: true, write: false, task: true, challenge: true };
    const MOST_POINTS: u32 = POINTS[0];
    const REFUSALS: message::Catalog = messages::REFUSALS;
    const SCORES: message::Catalog = messages::MESSAGES;

    fn points(score: &message::Message) -> u32 {
        let guesses = score.number("guesses").unwrap_or(0);
        (1..).zip(POINTS).find(|&(used, _)| used == guesses).map_or(0, |(_, points)| points)
    }

    fn hand(options: &WordOptions) -> Hand {
        Hand::one(pool(options.length))
    }

    fn begin(mut deal: Deal, options: &WordOptions, _now: Moment) -> Result<WordGame> {
        let face = deal.take_one()?;
        let answer = Spelling::headword(deal.alphabet, face.answer.text())
            .and_then(|spelling| spelling.word());
        Ok(WordGame {
            alphabet: deal.alphabet,
            answer: answer.ok_or_else(messages::word_unfit)?,
            written: face.answer,
            clue: face.clue,
            has_dictionary: deal.has_dictionary,
            hard: options.hard == Some(true),
            guesses: Vec::new(),
            gave_up: false,
        })
    }

    fn options(&self) -> WordOptions {
        WordOptions { hard: Some(self.hard), length: Some(self.answer.length()) }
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
        if self.has_dictionary
            && guess != self.answer
            && !dictionary::of(self.alphabet).contains(guess)
        {
            let guess = self.alphabet.capitals(guess.letters());
            return Err(messages::not_in_dictionary(guess));
        }
        if self.guesses.is_empty() {
            self.hard = turn.hard.unwrap_or(self.hard);
        }
        if self.hard
            && let Some(demand) = Demands::after(&self.guesses, self.answer).first_unmet(guess)
        {
            return Err(demand.refusal(self.alphabet));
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
        let used = (self.status() == Status::Won).then_some(self.guesses.len());
        let score = match used {
            Some(used) => messages::word_solved(used, GUESSES),
            None => messages::word_missed(GUESSES),
        };
        Summary {
            score: if self.hard { messages::word_hard(score) } else { score },
            is_compact: false,
            gave_up: self.gave_up,
            grid: self
                .alphabet
                .direct(Vec::from_iter(self.rows().map(|row| row.marks.emoji())).join("\n")),
            outcome: used.map_or(LOST.into(), |used| used.to_string()),
            comparable: true,
        }
    }

    fn scorecard(&self) -> Scorecard {
        Scorecard {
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
            return Err(messages::guess_length(length));
        }
        keys.and_then(|keys| Word::of_keys(&keys)).ok_or_else(|| match self.alphabet.rows() {
            [] => messages::guess_not_a_to_z(),
            _ => messages::guess_not_in_alphabet(),
        })
    }
}
