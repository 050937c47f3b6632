//! Scoring many guesses against one set of possible words, fast.
//!
//! A guess's marks, read as a number in base 3, are a sum over its distinct letters. A letter's term
//! depends only on its places in the guess and in the answer, and many guesses have the same letter
//! in the same places. So each such term is worked out once for all the answers, as a column, and
//! marking a guess is adding a few columns.

use std::array;

use crate::text::{KEYS, LONGEST, Word};

/// A bit for each place in a word.
type Places = u8;

/// Words are marked this many at a time, with vector instructions.
const BLOCK: usize = 32;
type Block<T> = [T; BLOCK];

const POWERS_OF_3: [u16; LONGEST + 1] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
/// Room for every pattern. As a power of two, it spares the inner loop a bounds check.
const PATTERNS: usize = (POWERS_OF_3[LONGEST] as usize).next_power_of_two();

/// For 64 of the possible words, a bit for each that has a letter: anywhere, or at a place.
#[derive(Clone)]
struct LetterSets {
    with: [u64; KEYS],
    at: [[u64; KEYS]; LONGEST],
}

pub struct Splitter {
    words: usize,
    /// For each letter, its places in each possible word. Empty if none has it.
    places: [Vec<Block<Places>>; KEYS],
    sets: Vec<LetterSets>,
    columns: Vec<Vec<Block<u16>>>,
    /// For each letter and its places in a guess, its column counted from 1, or 0 if not yet made.
    column_numbers: Vec<[u16; 1 << LONGEST]>,
    /// The words with each pattern, counted up from `floor`. Raising that empties every group.
    groups: Box<[u32; PATTERNS]>,
    floor: u32,
}

impl Splitter {
    pub fn new(possible: &[Word]) -> Splitter {
        let words = possible.len();
        let mut places: [_; KEYS] = array::from_fn(|_| Vec::new());
        let mut sets =
            vec![LetterSets { with: [0; KEYS], at: [[0; KEYS]; LONGEST] }; words.div_ceil(64)];
        for (number, word) in possible.iter().enumerate() {
            for (place, letter) in letters(word).enumerate() {
                places[letter].resize(words.div_ceil(BLOCK), [0; BLOCK]);
                places[letter][number / BLOCK][number % BLOCK] |= 1 << place;
                let (set, bit) = (&mut sets[number / 64], 1 << (number % 64));
                set.with[letter] |= bit;
                set.at[place][letter] |= bit;
            }
        }
        Splitter {
            words,
            places,
            sets,
            columns: Vec::new(),
            column_numbers: vec![[0; 1 << LONGEST]; KEYS],
            groups: Box::new([0; PATTERNS]),
            floor: 0,
        }
    }

    /// The words that `guess` would leave, summed over every possible answer: the sum of the squared
    /// sizes of the groups that share their marks. Once that is sure to pass `limit`, any number
    /// past it may be returned.
    pub fn cost(&mut self, guess: Word, limit: u32) -> u32 {
        // A group's square is 1 for each word and 2 for each pair.
        let least = self.words as u32 + 2 * self.pairs_in_big_groups(guess);
        if least > limit {
            return least;
        }

        let (numbers, count) = self.columns_of(guess);
        self.floor += self.words as u32;
        let (groups, floor) = (&mut *self.groups, self.floor);
        let mut cost = self.words as u32;
        for block in 0..self.words.div_ceil(BLOCK) {
            let mut patterns = [0; BLOCK];
            for &number in &numbers[..count] {
                let terms = &self.columns[number][block];
                patterns = array::from_fn(|word| patterns[word] + terms[word]);
            }
            for &pattern in &patterns[..BLOCK.min(self.words - block * BLOCK)] {
                let group = &mut groups[usize::from(pattern) % PATTERNS];
                let before = floor.max(*group);
                cost += 2 * (before - floor);
                *group = before + 1;
            }
            if cost > limit {
                break;
            }
        }
        cost
    }

    /// Most poor guesses are told by their biggest groups, which are quick to count: the words with
    /// none of the guess's letters, and those with just one of them, in another place.
    fn pairs_in_big_groups(&self, guess: Word) -> u32 {
        let (mut missed, mut only) = (self.words as u32, [0; LONGEST]);
        for set in &self.sets {
            let (mut any, mut several) = (0, 0);
            for letter in letters(&guess) {
                several |= any & set.with[letter];
                any |= set.with[letter];
            }
            missed -= any.count_ones();
            for (place, letter) in letters(&guess).enumerate() {
                only[place] += (set.with[letter] & !several & !set.at[place][letter]).count_ones();
            }
        }
        only.into_iter().chain([missed]).map(|size| size * size.saturating_sub(1) / 2).sum()
    }

    /// Where the columns of the guess's distinct letters are, and how many those are.
    fn columns_of(&mut self, guess: Word) -> ([usize; LONGEST], usize) {
        let mut in_guess: [Places; KEYS] = [0; KEYS];
        for (place, letter) in letters(&guess).enumerate() {
            in_guess[letter] |= 1 << place;
        }
        let (mut numbers, mut count) = ([0; LONGEST], 0);
        for letter in letters(&guess) {
            let guessed = std::mem::take(&mut in_guess[letter]);
            if guessed == 0 || self.places[letter].is_empty() {
                continue;
            }
            let made = &mut self.column_numbers[letter][usize::from(guessed)];
            if *made == 0 {
                self.columns.push(column(guessed, &self.places[letter]));
                *made = self.columns.len() as u16;
            }
            numbers[count] = usize::from(*made) - 1;
            count += 1;
        }
        (numbers, count)
    }
}

/// A word's letters, as numbers below `KEYS`.
fn letters(word: &Word) -> impl Iterator<Item = usize> {
    word.letters().iter().map(|&key| usize::from(key) % KEYS)
}

/// One letter's share of each pattern: 2 in each place where it is correct, 1 where it is present.
/// The inner loop has no branch, so it compiles to vector instructions.
fn column(guessed: Places, actual: &[Block<Places>]) -> Vec<Block<u16>> {
    let mut terms = vec![[0; BLOCK]; actual.len()];
    let mut earlier: Places = 0;
    for place in (0..LONGEST).filter(|place| guessed & 1 << place != 0) {
        for (term, &actual) in terms.as_flattened_mut().iter_mut().zip(actual.as_flattened()) {
            let is_correct = actual & 1 << place != 0;
            let spare = (actual & !guessed).count_ones() as u8;
            let taken = (earlier & !actual).count_ones() as u8;
            let digit = if is_correct { 2 } else { u8::from(spare > taken) };
            *term += u16::from(digit) * POWERS_OF_3[place];
        }
        earlier |= 1 << place;
    }
    terms
}
