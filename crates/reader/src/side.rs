//! Makes one clean line out of a side's text.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::{MAX_SIDE_CHARS, start_of};

const EXCERPT_CHARS: usize = 40;
/// Normalising joins at most four characters of four bytes each, so longer text can never fit.
const HOPELESS_BYTES: usize = 16 * MAX_SIDE_CHARS;

/// Trims, makes each run of white space one space, drops invisible characters, and gives NFC.
/// Text far too long for a side comes back cut, but still too long.
pub fn tidy(text: &str) -> String {
    let text = text.trim();
    if is_tidy(text) {
        return text.to_owned();
    }
    let mut line = String::with_capacity(text.len().min(HOPELESS_BYTES));
    let mut owes_space = false;
    for c in text.chars() {
        if c.is_whitespace() {
            owes_space = !line.is_empty();
        } else if line.len() > HOPELESS_BYTES {
            return line;
        } else if !is_invisible(c) {
            if std::mem::take(&mut owes_space) {
                line.push(' ');
            }
            line.push(c);
        }
    }
    if line.is_ascii() {
        return line;
    }
    match is_nfc_quick(line.chars()) {
        IsNormalized::Yes => line,
        IsNormalized::No | IsNormalized::Maybe => line.nfc().collect(),
    }
}

/// The fast path: plain characters with single spaces.
fn is_tidy(text: &str) -> bool {
    let is_plain_ascii = text.bytes().fold(true, |all, b| all & matches!(b, b' '..=b'~'));
    (is_plain_ascii || text.chars().all(is_plain)) && !text.contains("  ")
}

/// Latin and Cyrillic characters that tidying never changes, whatever else plain stands by them.
fn is_plain(c: char) -> bool {
    matches!(c, ' '..='~' | '¡'..='¬' | '®'..='\u{2FF}' | '\u{400}'..='\u{482}')
}

/// Joiners and direction marks stay, since Persian, Hebrew and emoji need them.
fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(c, '\u{AD}' | '\u{200B}' | '\u{FEFF}')
}

pub fn is_too_long(side: &str) -> bool {
    side.len() > MAX_SIDE_CHARS && side.chars().nth(MAX_SIDE_CHARS).is_some()
}

/// Enough of a text to recognise it in a message or a label.
pub fn excerpt(text: &str) -> String {
    let line = tidy(start_of(text.trim_start(), 8 * EXCERPT_CHARS));
    match line.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
