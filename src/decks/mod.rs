//! The decks that people bring: saving them, changing them, and finding them again beside the themes.

mod amending;
mod choices;
pub mod chunks;
mod desk;
pub mod editing;
mod featured;
mod formats;
mod library;
mod saved;
mod saving;
mod store;
pub mod uploading;

pub use choices::{Choices, SpellChoice};
pub use featured::Featured;
pub use formats::{FORMAT, read_outline};
pub use library::Library;
pub use saved::{DeckId, LONGEST_NAME, SavedDeck, unknown};
pub use saving::{Draft, open, save};
pub use store::{Change, Store, Wanted, Write};
