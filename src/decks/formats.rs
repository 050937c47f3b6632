//! The versions of a stored deck. Each keeps its reader for good.

use serde::Deserialize;

use crate::cards::{Outline, Side};

/// The version that is written.
pub const FORMAT: u32 = 3;

/// Format 1 has the same `cards` chunks, and its other lists are copies of them.
#[derive(Deserialize)]
struct OutlineV1 {
    cards: usize,
    side: Side,
}

/// A format 1 deck is read as one with no index, which it then gets when it is opened.
pub fn read_outline(format: u32, json: &str) -> Option<Outline> {
    match format {
        1 => {
            let OutlineV1 { cards, side } = serde_json::from_str(json).ok()?;
            Some(Outline { size: cards, spell: side, ..Outline::empty() })
        }
        // They differ only in removed cards, and a migration has taken each deck with any to format 3.
        2 | FORMAT => serde_json::from_str(json).ok(),
        _ => None,
    }
}
