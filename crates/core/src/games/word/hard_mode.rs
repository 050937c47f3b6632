use super::{Mark, Marks, messages};
use crate::problem::Problem;
use crate::text::{Alphabet, Key, Word};

/// What hard mode asks of the next guess, given the earlier ones.
pub struct Demands(Vec<Demand>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demand {
    InPlace { letter: Key, place: usize },
    AtLeast { letter: Key, count: usize },
}

impl Demands {
    pub fn after(guesses: &[Word], answer: Word) -> Demands {
        let mut demands = Vec::new();
        for &guess in guesses {
            let marks = Marks::of(guess, answer);
            let row = || guess.letters().iter().copied().zip(marks.as_slice());
            for (place, (letter, &mark)) in row().enumerate() {
                if mark == Mark::Correct {
                    demands.push(Demand::InPlace { letter, place });
                }
                if mark != Mark::Absent {
                    let count = row().filter(|&(l, &m)| l == letter && m != Mark::Absent).count();
                    demands.push(Demand::AtLeast { letter, count });
                }
            }
        }
        Demands(demands)
    }

    pub fn first_unmet(&self, guess: Word) -> Option<Demand> {
        let letters = guess.letters();
        self.0.iter().copied().find(|&demand| match demand {
            Demand::InPlace { letter, place } => letters.get(place) != Some(&letter),
            Demand::AtLeast { letter, count } => {
                letters.iter().filter(|&&l| l == letter).count() < count
            }
        })
    }
}

impl Demand {
    pub fn refusal(self, alphabet: Alphabet) -> Problem {
        let (Demand::InPlace { letter, .. } | Demand::AtLeast { letter, .. }) = self;
        let letter = alphabet.capital(letter);
        match self {
            Demand::InPlace { place, .. } => messages::hard_letter_in_place(place + 1, letter),
            Demand::AtLeast { count: 1, .. } => messages::hard_letter_once(letter),
            Demand::AtLeast { count: 2, .. } => messages::hard_letter_twice(letter),
            Demand::AtLeast { count, .. } => messages::hard_letter_often(count, letter),
        }
    }
}
