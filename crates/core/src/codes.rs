//! Codes that people read from a board or a slip, and type.

use crate::dice::{Seed, Stream};

/// No two of these look alike, and with no vowels they spell no words.
const SIGNS: &[u8] = b"CDFHJKMNPRTVWX34679";

pub fn new(random: [u8; 32], length: usize) -> String {
    let mut dice = Seed(random).dice(Stream::Game(0));
    (0..length).map(|_| char::from(SIGNS[dice.below(SIGNS.len())])).collect()
}

/// In either case.
pub fn parse(typed: &str, length: usize) -> Option<String> {
    let code = typed.to_ascii_uppercase();
    (code.len() == length && code.bytes().all(|sign| SIGNS.contains(&sign))).then_some(code)
}
