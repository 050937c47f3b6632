//! Playing text from any Latin alphabet on the keys a to z.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::Word;

pub(super) const BLANK: char = '_';
/// The most characters that hangman's blanks can show on a phone.
pub const LONGEST_PHRASE: usize = 60;

/// Lower-case text in which every letter is one of a to z, perhaps with accents.
#[derive(Debug, Default)]
pub struct Spelling(String);

impl Spelling {
    /// `None` if the text has a letter of another script.
    pub fn new(text: &str) -> Option<Spelling> {
        if text.is_ascii() {
            return Some(Spelling(text.to_ascii_lowercase().replace(BLANK, " ")));
        }
        let mut spelled = String::with_capacity(text.len());
        for c in text.nfc().flat_map(char::to_lowercase) {
            match spell_out(c) {
                Some(plain) => spelled.push_str(plain),
                None if c.is_alphabetic() && key_of(c).is_none() => return None,
                None => spelled.push(c),
            }
        }
        Some(Spelling(spelled))
    }

    /// A spelling that hangman can deal: at least two letters, and not too long.
    pub fn phrase(text: &str) -> Option<Spelling> {
        if text.chars().nth(LONGEST_PHRASE).is_some() {
            return None;
        }
        Spelling::new(text).filter(|spelling| spelling.keys().nth(1).is_some())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The text without its accents. Spellings that are played alike are equal in it.
    pub fn plain(&self) -> String {
        if self.0.is_ascii() { self.0.clone() } else { self.0.chars().flat_map(plain).collect() }
    }

    /// The key that plays each letter, in order.
    pub fn keys(&self) -> impl Iterator<Item = u8> {
        self.0.chars().filter_map(key_of)
    }

    /// The keys, if the text is letters and nothing else.
    pub fn only_keys(&self) -> Option<Vec<u8>> {
        self.0.chars().filter(|&c| !is_accent(c)).map(key_of).collect()
    }

    pub fn word(&self) -> Option<Word> {
        Word::new(&self.only_keys()?)
    }

    /// The text with a blank for each letter whose key is not yet `known`.
    pub fn reveal(&self, known: impl Fn(u8) -> bool) -> String {
        let mut shown = String::with_capacity(self.0.len());
        for c in self.0.chars() {
            match key_of(c) {
                Some(key) if !known(key) => shown.push(BLANK),
                None if is_accent(c) && shown.ends_with(BLANK) => {}
                _ => shown.push(c),
            }
        }
        shown
    }
}

/// A character in lower case, spelled out and without its accents.
pub(super) fn plain(c: char) -> impl Iterator<Item = char> {
    c.to_lowercase().filter(|&c| !is_accent(c)).flat_map(|c| {
        let spelled = spell_out(c);
        let single = spelled.is_none().then(|| key_of(c).map_or(c, char::from));
        spelled.unwrap_or_default().chars().chain(single)
    })
}

fn is_accent(c: char) -> bool {
    !c.is_ascii() && is_combining_mark(c)
}

fn key_of(c: char) -> Option<u8> {
    if c.is_ascii() {
        return c.is_ascii_lowercase().then_some(c as u8);
    }
    let mut base = None;
    decompose_canonical(c, |part| base = base.or(Some(part)));
    base.filter(char::is_ascii_lowercase).map(|letter| letter as u8)
}

/// Latin letters that are not one of a to z with an accent, and marks that would pass for a blank
/// or a letter.
fn spell_out(c: char) -> Option<&'static str> {
    Some(match c {
        'ß' => "ss",
        'æ' | 'ǽ' | 'ǣ' => "ae",
        'œ' => "oe",
        'ø' | 'ǿ' | 'ɔ' | 'º' => "o",
        'đ' | 'ð' | 'ɗ' => "d",
        'þ' => "th",
        'ł' | 'ŀ' => "l",
        'ħ' => "h",
        'ı' => "i",
        'ĳ' => "ij",
        'ŋ' => "ng",
        'ŧ' => "t",
        'ə' | 'ɛ' => "e",
        'ª' => "a",
        'ﬁ' => "fi",
        'ﬂ' => "fl",
        'ʻ' | 'ʼ' => "'",
        BLANK => " ",
        _ => return None,
    })
}
