//! The accepted guesses, searched where they lie. build.rs packs them, theme words included.

use crate::text::{Alphabet, LONGEST, SHORTEST, Word};

/// One language's words, by length.
pub struct Dictionary([&'static [u8]; LONGEST - SHORTEST + 1]);

macro_rules! packed {
    ($code:literal) => {
        Dictionary([
            packed!($code, 4),
            packed!($code, 5),
            packed!($code, 6),
            packed!($code, 7),
            packed!($code, 8),
        ])
    };
    ($code:literal, $length:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/dictionary-", $code, "-", $length))
    };
}

static ENGLISH: Dictionary = packed!("en");
static SPANISH: Dictionary = packed!("es");

/// That of a theme or a challenge that is played in `alphabet`.
pub fn of(alphabet: Alphabet) -> &'static Dictionary {
    if alphabet.tag() == "es" { &SPANISH } else { &ENGLISH }
}

impl Dictionary {
    fn as_long_as(&self, word: Word) -> &'static [[u8; LONGEST]] {
        self.0[word.length() - SHORTEST].as_chunks().0
    }

    pub fn contains(&self, word: Word) -> bool {
        self.as_long_as(word).binary_search_by_key(&word, |&it| Word::from_padded(it)).is_ok()
    }

    /// Every word of the same length as `word`, in the order of their keys.
    pub fn peers_of(&self, word: Word) -> impl Iterator<Item = Word> + use<> {
        self.as_long_as(word).iter().copied().map(Word::from_padded)
    }
}

/// Whether it is English.
pub fn contains(word: Word) -> bool {
    ENGLISH.contains(word)
}

/// The English words of its length.
pub fn peers_of(word: Word) -> impl Iterator<Item = Word> {
    ENGLISH.peers_of(word)
}
