//! What a player may tell the host about a deck.

use crate::problem::Result;
use crate::refusal;
use crate::text;

pub const LONGEST_REASON: usize = 200;
/// The host has heard of a deck by then, so later reports are dropped until these are dismissed.
pub const MOST_PER_DECK: usize = 5;

/// One line of the player's own words.
pub struct Reason(String);

impl Reason {
    pub fn new(typed: &str) -> Result<Reason> {
        match text::one_line(typed, LONGEST_REASON, refusal::report_too_long)? {
            line if line.is_empty() => Err(refusal::report_empty()),
            line => Ok(Reason(line)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it would tell the host anything, beside the deck's `kept` reasons.
    pub fn adds_to(&self, kept: &[String]) -> bool {
        kept.len() < MOST_PER_DECK && !kept.contains(&self.0)
    }
}
