//! Live rounds, as a pure state machine. A `Room` has the rules, and its `RoomProtocol` turns each
//! event into what to store and what to send. docs/rooms.md has the protocol.

mod attendance;
mod code;
mod command;
mod lines;
pub mod messages;
mod names;
mod protocol;
mod report;
mod room;
mod roster;
mod script;
pub mod stored;
pub mod view;

pub use code::RoomCode;
pub use command::{HostCommand, RoomCommand};
pub use lines::{LineId, Who};
pub use protocol::{Effect, Hangup, LONGEST_MESSAGE, RoomProtocol};
pub use room::{KEPT_MS, Phase, Room};
pub use roster::MOST_PLAYERS;
pub use script::{MOST_QUESTIONS, Plan, Question, SECONDS, Script};
