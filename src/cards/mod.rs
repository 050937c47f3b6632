//! Cards, decks, and which cards suit which game. Pure, and used by all that deals or saves.

mod card;
mod deck;
mod face;
mod hidden;
pub mod index;
mod look;
mod pack;
mod questions;
mod shelf;
mod suit;

pub use card::{Card, CardId, Side};
pub use deck::{Cards, Deck, Edition, Revision, Rota};
pub use face::{Face, WRONG_OPTIONS};
pub use hidden::Hidden;
pub use look::Look;
pub use pack::{Pack, PackedCard};
pub use shelf::{Drawn, Outline, Shelf};
pub use suit::{Pool, Spelled, Suit};
