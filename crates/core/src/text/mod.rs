//! Words as the games see them.

use crate::problem::{Problem, Result};

mod alphabet;
mod clue;
mod forms;
mod headword;
mod language;
mod meaning;
mod recognition;
mod spelling;
mod word;

pub use alphabet::{Alphabet, FIRST_KEY, KEYS, Key};
pub use clue::{mask, mentions};
pub use forms::{articles, other_forms};
pub use headword::{headword, without_notes};
pub use language::Language;
pub use meaning::Meaning;
pub use recognition::{Tongue, is_one_word};
pub use spelling::{LONGEST_PHRASE, Spelling};
pub use word::{LENGTHS, LONGEST, SHORTEST, Word, Written};

/// Typed text as one trimmed line, without the invisible controls that could garble its neighbours.
pub fn one_line(text: &str, most_chars: usize, too_long: fn(usize) -> Problem) -> Result<String> {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let parts = text.split(|c: char| c.is_whitespace() || is_control(c));
    let line = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    if line.chars().count() > most_chars {
        return Err(too_long(most_chars));
    }
    Ok(line)
}
