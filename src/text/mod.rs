//! Words as the games see them.

mod alphabet;
mod clue;
mod headword;
mod language;
mod meaning;
mod recognition;
mod spelling;
mod word;

pub use alphabet::{Alphabet, FIRST_KEY, KEYS, Key};
pub use clue::{mask, mentions};
pub use headword::{headword, without_notes};
pub use language::Language;
pub use meaning::Meaning;
pub use recognition::{Tongue, is_one_word};
pub use spelling::{LONGEST_PHRASE, Spelling};
pub use word::{LENGTHS, LONGEST, SHORTEST, Word, Written};

use crate::problem::{Code, Result};

/// Typed text as one trimmed line, without the invisible controls that could garble its neighbours.
pub fn one_line(what: &str, text: &str, most_chars: usize) -> Result<String> {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let parts = text.split(|c: char| c.is_whitespace() || is_control(c));
    let line = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    if line.chars().count() > most_chars {
        let detail = format!("The {what} can be at most {most_chars} characters long.");
        return Err(Code::BadRequest.because(detail));
    }
    Ok(line)
}
