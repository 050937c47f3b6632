//! Makes one clean line out of a side's text.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::{MAX_GROUP_CHARS, MAX_SIDE_CHARS, MAX_WRONG, MAX_WRONG_CHARS, start_of};

const EXCERPT_CHARS: usize = 41;
/// Normalising joins at most four characters of four bytes each, so longer text can never fit.
const HOPELESS_BYTES: usize = 16 * MAX_SIDE_CHARS;

/// Why a text can't be a side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SideError {
    Empty,
    TooLong,
}

/// A side as it would be read from a file: one trimmed line in NFC, without control characters.
pub fn tidy_side(text: &str) -> Result<String, SideError> {
    match tidy(text) {
        side if side.is_empty() => Err(SideError::Empty),
        side if side.len() > MAX_SIDE_CHARS && side.chars().nth(MAX_SIDE_CHARS).is_some() => {
            Err(SideError::TooLong)
        }
        side => Ok(side),
    }
}

/// A group's name as it would be read from a file: tidied like a side, and cut to its limit.
pub fn tidy_group(text: &str) -> Option<String> {
    cut(text, MAX_GROUP_CHARS)
}

/// A card's wrong options, tidied and cut to their limits. None is blank, repeated or the `answer`.
pub fn tidy_wrong<'a>(options: impl IntoIterator<Item = &'a str>, answer: &str) -> Vec<String> {
    let mut kept = Vec::new();
    for option in options.into_iter().filter_map(|it| cut(it, MAX_WRONG_CHARS)) {
        if option != answer && !kept.contains(&option) && kept.len() < MAX_WRONG {
            kept.push(option);
        }
    }
    kept
}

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
            match c {
                // Ligatures, and Arabic letters in the shapes that a PDF gives them.
                '\u{FB00}'..='\u{FDEF}' | '\u{FE80}'..='\u{FEFC}' => {
                    line.extend(c.nfkc().filter(|part| *part != ' '))
                }
                _ => line.push(c),
            }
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

/// The tidied start of a text, if it has any.
pub fn cut(text: &str, chars: usize) -> Option<String> {
    let line = tidy(start_of(text.trim_start(), 16 * chars));
    let end = line.char_indices().nth(chars).map_or(line.len(), |(end, _)| end);
    (end > 0).then(|| line[..end].trim_end().to_owned())
}

/// The same, with an ellipsis as its last character where more follows.
pub fn shorten(text: &str, chars: usize) -> String {
    let line = cut(text, chars + 2).unwrap_or_default();
    match line.chars().nth(chars) {
        Some(_) => line.chars().take(chars - 1).chain(['…']).collect(),
        None => line,
    }
}

/// Enough of a text to recognise it in a message or a label.
pub fn excerpt(text: &str) -> String {
    shorten(text, EXCERPT_CHARS)
}
