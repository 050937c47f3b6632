//! The layer between the API and the rules: it deals, seals, and times every game alike.

mod challenge;
mod dealer;
mod rota;
pub mod schedule;
mod session;
mod spoilers;
mod table;
pub mod token;

pub use challenge::Challenge;
pub use dealer::Dealer;
pub use session::{Interruption, Mode, Origin, Session};
pub use table::{FreePlay, Puzzle, Site, Table};
