//! Cards, decks, and which cards suit which game. Pure, and used by all that deals or saves.

mod card;
mod deck;
mod face;
mod guess;
mod hidden;
pub mod index;
mod look;
mod outline;
mod pack;
mod part;
mod plan;
mod questions;
mod recent;
mod repeats;
pub mod sorting;
mod source;
mod suit;
mod summary;

pub use card::{Card, CardId, Side};
pub use deck::{Deck, Edition, Revision, Rota, Round};
pub use face::{Face, WRONG_OPTIONS};
pub use guess::Guess;
pub use hidden::Hidden;
pub use look::Look;
pub use outline::Outline;
pub use pack::{DealOrder, Pack, PackedCard, Peers};
pub use part::{Part, read_ids, write_ids};
pub use plan::{Plan, Plans, Schedule, WrittenCard};
pub use repeats::{Repeats, Seen};
pub use source::Sorting;
pub use source::{CardSource, Reading};
pub use suit::{Pool, Spelled, Suit};
pub use summary::{Amendment, ListSummary, Pin};
