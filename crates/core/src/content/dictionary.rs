//! The accepted guesses, searched where they lie. build.rs packs them, theme words included.

use crate::text::{LONGEST, Word};

macro_rules! packed {
    ($length:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/dictionary-", $length))
    };
}

static BY_LENGTH: [&[u8]; 5] = [packed!(4), packed!(5), packed!(6), packed!(7), packed!(8)];

fn as_long_as(word: Word) -> &'static [[u8; LONGEST]] {
    BY_LENGTH[word.length() - 4].as_chunks().0
}

pub fn contains(word: Word) -> bool {
    as_long_as(word).binary_search_by_key(&word, |&padded| Word::from_padded(padded)).is_ok()
}

/// Every word of the same length as `word`, in alphabetical order.
pub fn peers_of(word: Word) -> impl Iterator<Item = Word> {
    as_long_as(word).iter().copied().map(Word::from_padded)
}
