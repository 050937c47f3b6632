use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

pub const SHORTEST: usize = 4;
pub const LONGEST: usize = 8;
pub const LENGTHS: RangeInclusive<usize> = SHORTEST..=LONGEST;

/// Four to eight of the letters a to z: something that fits a row of the word game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Word {
    /// The letters, then zeros.
    padded: [u8; LONGEST],
}

impl Word {
    pub fn new(text: &[u8]) -> Option<Word> {
        if !LENGTHS.contains(&text.len()) || !text.iter().all(u8::is_ascii_lowercase) {
            return None;
        }
        let mut padded = [0; LONGEST];
        padded[..text.len()].copy_from_slice(text);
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

    pub fn letters(&self) -> &[u8] {
        &self.padded[..self.length()]
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.letters()).unwrap_or_default()
    }

    /// The word as a sentence shows it.
    pub fn capitals(&self) -> String {
        self.as_str().to_ascii_uppercase()
    }
}

/// Alphabetical order.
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

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl JsonSchema for Word {
    fn schema_name() -> Cow<'static, str> {
        "Word".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": format!("^[a-z]{{{SHORTEST},{LONGEST}}}$") })
    }
}
