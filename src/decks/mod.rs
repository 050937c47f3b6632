//! The decks that people bring: reading their files, arranging their cards, and finding them again.

mod arrangement;
mod outline;
mod questions;

mod saved;

pub use arrangement::{Arrangement, Chunk};
pub use card_reader as reader;
pub use outline::{Outline, Side};
pub use saved::{FORMAT, SavedDeck, Shelf, find, hash_key, hex, unknown};
