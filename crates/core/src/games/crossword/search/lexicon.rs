//! The words on offer, indexed so that "which have E third and are 5 to 7 long?" is a few ANDs.

use super::LARGEST_SIDE;

/// A set of words: one bit for each, by its number.
pub type Words = u128;

const MOST_LETTERS: usize = 64;

pub struct Word {
    pub keys: Vec<u8>,
    /// What using it adds to a grid's score, where a crossing adds `CROSSING`.
    pub appeal: i32,
    /// The words that can't be in one grid with it.
    pub rivals: Words,
}

pub struct Lexicon<'a> {
    pub words: &'a [Word],
    /// Each key's number among the letters that these words use.
    letters: [u8; 256],
    /// By letter, and then by its place in the word.
    with_letter: Vec<[Words; LARGEST_SIDE]>,
    /// By length.
    no_longer_than: [Words; LARGEST_SIDE + 1],
}

impl<'a> Lexicon<'a> {
    pub fn new(words: &'a [Word]) -> Lexicon<'a> {
        let mut lexicon = Lexicon {
            words,
            letters: [u8::MAX; 256],
            with_letter: Vec::with_capacity(MOST_LETTERS),
            no_longer_than: [0; LARGEST_SIDE + 1],
        };
        for (number, word) in words.iter().enumerate() {
            for (place, &key) in word.keys.iter().enumerate().take(LARGEST_SIDE) {
                let letter = &mut lexicon.letters[usize::from(key)];
                if *letter == u8::MAX {
                    *letter = lexicon.with_letter.len() as u8;
                    lexicon.with_letter.push([0; LARGEST_SIDE]);
                }
                lexicon.with_letter[usize::from(*letter)][place] |= 1 << number;
            }
            for set in lexicon.no_longer_than.iter_mut().skip(word.keys.len()) {
                *set |= 1 << number;
            }
        }
        lexicon
    }

    /// `key` must be in one of the words.
    pub fn with(&self, key: u8, place: usize) -> Words {
        self.with_letter[usize::from(self.letters[usize::from(key)])][place]
    }

    pub fn no_longer_than(&self, length: usize) -> Words {
        self.no_longer_than[length]
    }
}

/// The number of each word in the set.
pub fn each(mut words: Words) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let number = (words != 0).then(|| words.trailing_zeros() as usize)?;
        words &= words - 1;
        Some(number)
    })
}
