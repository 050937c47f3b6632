//! The decks that people bring: saving them, changing them, and finding them again beside the themes.

mod amending;
mod choices;
mod chunk_cache;
pub mod chunks;
pub mod editing;
mod featured;
mod formats;
mod grouped;
pub mod home;
mod indexing;
mod library;
mod memory;
mod rekeying;
mod saved;
mod saving;
mod sorted_hand;
mod store;
mod stored_cards;
pub mod uploading;

pub use choices::{Choices, SpellChoice};
pub use featured::Featured;
pub use formats::{FORMAT, read_outline};
pub use indexing::{open, open_to_deal, steps_left};
pub use library::Library;
pub use memory::{MemoryStore, Reads};
pub use rekeying::rekey;
pub use saved::{DeckId, LONGEST_NAME, SavedDeck};
pub use saving::{Draft, save};
pub use store::{Change, Drawn, Store, Wanted, Write};
