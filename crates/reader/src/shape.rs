//! What a line looks like by itself: a title, a sentence, a rule or a pair of sides.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::marker::{self, Marker};
use crate::{MAX_GROUP_CHARS, side, start_of};

const DECORATION: &str = "#=*_-–—~[]【】";

/// What a cell is written in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// A pronunciation, in the phonetic alphabet or between slashes.
    Sounds,
    Latin,
    /// Another script, by its block of Unicode.
    Script(u32),
    /// Numbers and signs.
    Other,
}

impl Kind {
    pub fn of(text: &str) -> Kind {
        let text = start_of(text.trim(), 80);
        let is_wrapped =
            |open, close| text.len() > 3 && text.starts_with(open) && text.ends_with(close);
        match text.chars().find(|c| c.is_alphabetic()) {
            _ if text.is_empty() => Kind::Blank,
            None => Kind::Other,
            _ if is_wrapped('/', '/')
                || is_wrapped('[', ']')
                || text.contains(['ˈ', 'ː', 'ɪ', 'ʃ', 'ʊ', 'ʌ']) =>
            {
                Kind::Sounds
            }
            Some(..'\u{250}' | '\u{1E00}'..='\u{1EFF}') => Kind::Latin,
            Some('\u{3040}'..='\u{9FFF}') => Kind::Script(0x30),
            Some('\u{AC00}'..='\u{D7A3}') => Kind::Script(0xAC),
            Some(letter) => Kind::Script(letter as u32 >> 8),
        }
    }
}

/// Such as `noun`, `(adj.)` or `n. f.`
pub fn is_label(text: &str) -> bool {
    let text = start_of(text, 40).to_lowercase();
    let mut words =
        text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| is_listed("label", word))
}

/// Whether `other` is the pinyin or the kana of a word in Chinese characters.
pub fn is_reading_of(word: &str, other: &str) -> bool {
    let is_kana = |c: char| matches!(c, 'ぁ'..='ー');
    word.starts_with(|c| is_han(c) || is_kana(c))
        && (other.trim().chars().all(is_kana)
            || other.contains(|c| "āēīōūǎěǐǒǔǚǜàèìòù".contains(c))
                && count_words(other) <= word.chars().count())
}

pub fn is_plain_word(text: &str) -> bool {
    marker::without(text).trim().chars().all(|c| c.is_lowercase() || c == '\'')
}

/// Whether one of the lists in words.txt has a word.
pub fn is_listed(list: &str, word: &str) -> bool {
    static WORDS: LazyLock<HashSet<(&str, &str)>> = LazyLock::new(|| {
        let lines = include_str!("words.txt").lines().filter_map(|line| line.split_once(": "));
        lines.flat_map(|(list, words)| words.split(' ').map(move |word| (list, word))).collect()
    });
    WORDS.contains(&(list, word))
}

pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Counted in the line's start, which is enough to tell a word from a sentence.
pub fn count_words(text: &str) -> usize {
    start_of(text, 200).split_whitespace().count()
}

/// Starts like `Week 3`, `Unit IV` or `第一课`.
pub fn is_numbered_title(line: &str) -> bool {
    let line = start_of(line, 48).trim_start_matches([' ', '"', '*', '=', '[', '【']);
    if let Some(rest) = line.strip_prefix('第') {
        return rest.chars().skip(1).take(4).any(|c| "课課章周週单單节節".contains(c));
    }
    let Some((word, rest)) = line.split_once([' ', '\u{A0}']) else { return false };
    let rest = rest.trim_start().trim_start_matches('#');
    let label = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let is_count = label.starts_with(|c: char| c.is_ascii_digit())
        || word.starts_with(char::is_uppercase)
            && label.starts_with(char::is_uppercase)
            && (label.len() == 1
                || marker::roman(label).is_some()
                || is_among("one two three four five six", &label.to_lowercase()));
    is_count && is_listed("section", &word.to_lowercase())
}

/// A phrase such as `Autumn spelling words`.
pub fn has_title_word(line: &str) -> bool {
    let text = start_of(line, 100).to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic());
    text.trim().contains(' ') && words.any(|word| is_listed("title", word))
}

/// `Animals:`, `## Animals`, `== Animals ==` or `[Animals]`.
pub fn is_dressed_as_title(line: &str) -> bool {
    let line = line.trim();
    let is_wrapped = !line.starts_with(char::is_alphanumeric)
        && [("==", "=="), ("--", "--"), ("**", "**"), ("[", "]"), ("【", "】")]
            .iter()
            .any(|(open, close)| line.starts_with(open) && line.ends_with(close));
    let has_hashes = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    (is_wrapped || has_hashes || line.ends_with([':', '：']))
        && line.contains(char::is_alphanumeric)
}

/// `-----` or `* * *`.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = |c: char| matches!(c, '-' | '=' | '*' | '_' | '~' | '/' | '#' | '─' | '—' | ' ');
    line.chars().all(is_drawn) && line.chars().filter(|&c| c != ' ').count() >= 3
}

/// Can't be a card in a list whose cards are of any other shape.
pub fn is_sure_title(line: &str) -> bool {
    is_numbered_title(line) || is_dressed_as_title(line) || is_rule(line)
}

pub fn is_sentence(line: &str) -> bool {
    let line = line.trim_end();
    line.ends_with(['.', '!', '?', ':']) && count_words(line) >= 5
        || line.ends_with('。') && line.len() > 24
}

/// Of Chinese or Japanese, which put no spaces between words.
pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9FFF}' | '々')
}

/// The group that a heading names. A sentence names none.
pub fn group_name(heading: &str) -> Option<String> {
    let heading = match Marker::starting(heading) {
        Some(marker) if marker.style != marker::Style::Faint => marker.rest,
        _ => heading,
    };
    let is_trim = |c: char| c.is_whitespace() || DECORATION.contains(c);
    let name = heading.trim_start_matches(is_trim);
    // The `#` of `C#` is part of its name.
    let name = if name.len() < heading.len() { name.trim_end_matches(is_trim) } else { name };
    side::tidy_group(name.trim_end().trim_end_matches([':', '：']))
}

pub fn fits_a_title(line: &str) -> bool {
    !is_sentence(line) && !line.contains("___") && line.chars().nth(MAX_GROUP_CHARS).is_none()
}

/// Stands between cards whose sides are on alternate lines.
pub fn takes_no_turn(line: &str) -> bool {
    is_numbered_title(line) || is_rule(line) || line.starts_with("# ")
}
