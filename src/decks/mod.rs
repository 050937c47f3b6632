//! The decks that people bring: saving them, changing them, and finding them again beside the themes.

pub mod chunks;
mod formats;
mod library;
mod saved;
mod saving;
mod store;

pub use formats::{FORMAT, read_outline};
pub use library::Library;
pub use saved::{DeckId, SavedDeck, unknown};
pub use saving::{Draft, LONGEST_NAME, add, open, replace};
pub use store::{Store, Write};
