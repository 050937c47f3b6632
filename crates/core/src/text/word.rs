use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

use super::{Alphabet, FIRST_KEY, Key};

pub const SHORTEST: usize = 4;
pub const LONGEST: usize = 8;
pub const LENGTHS: RangeInclusive<usize> = SHORTEST..=LONGEST;

/// Four to eight keys of some alphabet: something that fits a row of the word game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Word {
    /// The keys, then zeros.
    padded: [u8; LONGEST],
}

impl Word {
    /// `None` unless the text is of the letters a to z.
    pub fn new(text: &[u8]) -> Option<Word> {
        Word::of_keys(text).filter(|_| text.iter().all(u8::is_ascii_lowercase))
    }

    pub fn of_keys(keys: &[Key]) -> Option<Word> {
        if !LENGTHS.contains(&keys.len()) || !keys.iter().all(|key| (FIRST_KEY..0x80).contains(key))
        {
            return None;
        }
        let mut padded = [0; LONGEST];
        padded[..keys.len()].copy_from_slice(keys);
        Some(Word { padded })
    }

    /// For the dictionary, whose words were checked when it was packed.
    pub(crate) fn from_padded(padded: [u8; LONGEST]) -> Word {
        Word { padded }
    }

    /// The letters as one number, the first in its lowest byte, to be compared all at once.
    pub(crate) fn bits(self) -> u64 {
        u64::from_le_bytes(self.padded)
    }

    pub fn length(&self) -> usize {
        LONGEST - self.bits().leading_zeros() as usize / 8
    }

    pub fn letters(&self) -> &[Key] {
        &self.padded[..self.length()]
    }

    /// The keys as they are stored. Only a to z read as themselves.
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.letters()).unwrap_or_default()
    }

    pub fn written_in(self, alphabet: Alphabet) -> Written {
        Written { word: self, alphabet }
    }
}

/// A word with the alphabet that its keys are of, so that it can be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    pub word: Word,
    alphabet: Alphabet,
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.word.letters().iter().try_for_each(|&key| f.write_char(self.alphabet.letter(key)))
    }
}

/// Alphabetical order, for a to z.
impl Ord for Word {
    fn cmp(&self, other: &Word) -> Ordering {
        u64::from_be_bytes(self.padded).cmp(&u64::from_be_bytes(other.padded))
    }
}

impl PartialOrd for Word {
    fn partial_cmp(&self, other: &Word) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Written {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl JsonSchema for Written {
    fn schema_name() -> Cow<'static, str> {
        "Word".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "In the letters a to z, or else in those of the view's `keys`.",
            "type": "string",
            "minLength": SHORTEST,
            "maxLength": LONGEST,
        })
    }
}
