//! The terms on which the site keeps a player's copy. Its bytes are encrypted, and mean nothing here.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::day::{Day, Moment};
use crate::owner::{KeyHash, is_hex};
use crate::problem::Result;
use crate::refusal;

pub const MOST_BYTES: usize = 640 * 1024;
/// Thirteen months are at most 397 days, and a read on the day after a use is not noted.
const KEPT_DAYS: i32 = 398;
/// Room is set aside in blocks, so that most writes leave the count of storage alone.
const BLOCK_BYTES: usize = 4096;

pub struct CopyId(String);

impl CopyId {
    pub fn parse(text: &str) -> Result<CopyId> {
        is_hex(text, 32).then(|| CopyId(text.to_ascii_lowercase())).ok_or_else(refusal::no_copy)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl JsonSchema for CopyId {
    fn schema_name() -> Cow<'static, str> {
        "CopyId".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": "^[0-9a-f]{32}$" })
    }
}

/// What is known of a stored copy without its bytes.
pub struct CopyHead {
    pub key_hash: KeyHash,
    pub etag: String,
    pub room: usize,
    pub used_on: Day,
}

impl CopyHead {
    pub fn admit(&self, key: &KeyHash) -> Result<()> {
        if self.key_hash == *key { Ok(()) } else { Err(refusal::not_copys_key()) }
    }

    /// Whether a read must be noted to keep the copy. A player who writes every day needs none.
    pub fn is_fading(&self, now: Moment) -> bool {
        self.used_on + 1 < now.utc_day()
    }
}

/// The page makes the key up, so the site insists that it is as long as its own.
pub fn key_hash(key: &str) -> Result<KeyHash> {
    if is_hex(key, 64) { Ok(KeyHash::of(key)) } else { Err(refusal::not_copys_key()) }
}

/// The room for a copy of `length` bytes in base64.
pub fn room_for(length: usize) -> usize {
    (length.div_ceil(3) * 4 + 256).next_multiple_of(BLOCK_BYTES)
}

/// A copy that was last used before this day is erased.
pub fn oldest_kept_day(now: Moment) -> Day {
    now.utc_day() + -KEPT_DAYS
}
