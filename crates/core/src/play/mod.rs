//! The layer between the API and the rules: it starts, seals and times every game alike.

pub mod calendar;
mod challenge;
mod session;
mod table;
pub mod token;

pub use challenge::Challenge;
pub use session::{Interruption, Origin, Session};
pub use table::{DAYS_AHEAD, FreePlay, Puzzle, Site, Table};
