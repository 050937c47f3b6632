//! Playing text on an alphabet's keys.

use unicode_normalization::UnicodeNormalization;

use super::alphabet::is_accent;
use super::{Alphabet, Key, Word, headword, without_notes};

pub(super) const BLANK: char = '_';
/// The most characters that hangman's blanks can show on a phone.
pub const LONGEST_PHRASE: usize = 60;

/// Lower-case text in which every letter has a key in one alphabet.
#[derive(Debug)]
pub struct Spelling {
    text: String,
    alphabet: Alphabet,
}

impl Spelling {
    /// `None` if the text has a letter of another script.
    pub fn new(alphabet: Alphabet, text: &str) -> Option<Spelling> {
        if text.is_ascii() && alphabet.is_latin() && !alphabet.has_dotless_i() {
            return Some(Spelling {
                text: text.to_ascii_lowercase().replace(BLANK, " "),
                alphabet,
            });
        }
        // Hebrew's and Arabic's vowel marks count as letters to Unicode.
        let is_letter = |c: char| c.is_alphabetic() && (alphabet.is_latin() || !is_accent(c));
        let mut spelled = String::with_capacity(text.len());
        for c in alphabet.lower_case(&String::from_iter(text.nfc())).chars() {
            match spell_out(alphabet, c) {
                Some(plain) => spelled.push_str(plain),
                None if is_letter(c) && alphabet.key_of(c).is_none() => return None,
                None => spelled.push(c),
            }
        }
        Some(Spelling { text: spelled, alphabet })
    }

    /// Of the word that a card is about, without its notes and article.
    pub fn headword(alphabet: Alphabet, text: &str) -> Option<Spelling> {
        Spelling::new(alphabet, &headword(alphabet, text))
    }

    /// A spelling that hangman can deal: without notes, at least two letters, and not too long.
    pub fn phrase(alphabet: Alphabet, text: &str) -> Option<Spelling> {
        let text = without_notes(alphabet, text);
        if text.chars().nth(LONGEST_PHRASE).is_some() {
            return None;
        }
        Spelling::new(alphabet, &text).filter(|spelling| spelling.keys().nth(1).is_some())
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The text as it is typed on the keys. Spellings that are played alike are equal in it.
    pub fn plain(&self) -> String {
        if self.text.is_ascii() {
            return self.text.clone();
        }
        let letter = |c| self.alphabet.key_of(c).map_or(c, |key| self.alphabet.letter(key));
        self.text.chars().filter(|&c| !is_accent(c)).map(letter).collect()
    }

    /// The key that plays each letter, in order.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.text.chars().filter_map(|c| self.alphabet.key_of(c))
    }

    /// The keys, if the text is letters and nothing else.
    pub fn only_keys(&self) -> Option<Vec<Key>> {
        self.text.chars().filter(|&c| !is_accent(c)).map(|c| self.alphabet.key_of(c)).collect()
    }

    pub fn word(&self) -> Option<Word> {
        Word::of_keys(&self.only_keys()?)
    }

    /// The text with a blank for each letter whose key is not yet `known`.
    pub fn reveal(&self, known: impl Fn(Key) -> bool) -> String {
        let mut shown = String::with_capacity(self.text.len());
        for c in self.text.chars() {
            match self.alphabet.key_of(c) {
                Some(key) if !known(key) => shown.push(BLANK),
                None if is_accent(c) && shown.ends_with(BLANK) => {}
                _ => shown.push(c),
            }
        }
        shown
    }
}

/// A character as it is typed on the keys: in lower case, spelled out and without other accents.
pub(super) fn plain(alphabet: Alphabet, c: char) -> impl Iterator<Item = char> {
    let c = if c == 'I' && alphabet.has_dotless_i() { 'ı' } else { c };
    c.to_lowercase().filter(|&c| !is_accent(c)).flat_map(move |c| {
        let spelled = spell_out(alphabet, c);
        let single =
            spelled.is_none().then(|| alphabet.key_of(c).map_or(c, |key| alphabet.letter(key)));
        spelled.unwrap_or_default().chars().chain(single)
    })
}

/// What is played in place of a character that has no key of its own.
fn spell_out(alphabet: Alphabet, c: char) -> Option<&'static str> {
    if c == '’' && !alphabet.is_plain() {
        return Some("'");
    }
    let is_playable = |plain: &&str| alphabet.is_latin() || !plain.contains(char::is_alphabetic);
    in_ascii(c).filter(|plain| is_playable(plain) && alphabet.own_key(c).is_none())
}

/// Latin letters that are not one of a to z with an accent, and marks that would pass for a blank
/// or a letter.
fn in_ascii(c: char) -> Option<&'static str> {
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
