//! Live rounds, as a pure state machine. A `Room` has the rules, and its `Switchboard` turns each
//! event into what to store and what to send. docs/rooms.md has the protocol.

mod attendance;
mod code;
mod lines;
pub mod messages;
mod names;
mod orders;
mod report;
mod room;
mod roster;
mod script;
pub mod stored;
mod switchboard;
pub mod view;

pub use code::RoomCode;
pub use lines::{LineId, Who};
pub use orders::{HostOrder, Order};
pub use room::{KEPT_MS, Phase, Room};
pub use roster::MOST_PLAYERS;
pub use script::{MOST_QUESTIONS, Plan, Question, SECONDS, Script};
pub use switchboard::{Effect, Hangup, LONGEST_MESSAGE, Switchboard};

use crate::problem::{Code, Problem};

pub fn unknown() -> Problem {
    Code::UnknownRoom.because("No round has that code. Check it against the host’s screen.")
}

pub fn closed() -> Problem {
    Code::UnknownRoom.because("This room has closed.")
}
