//! What travels on a room's sockets.

use crate::problem::{Code, Problem, Result};
use crate::refusal;
use message::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Phase;
use super::view::{Tally, View};

/// These two, exactly as they are written, are exchanged without waking the room.
pub const PING: &str = r#"{"type":"ping"}"#;
pub const PONG: &str = r#"{"type":"pong"}"#;

/// A message to a room. The first must be `host` or `join`.
#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "RoomMessage")]
pub enum Incoming {
    Host {
        key: String,
    },
    /// A newcomer gives a `name`, and a player who comes back their `seat`. A newcomer who also makes
    /// up a seat, of 32 random hexadecimal digits, can safely send the message again.
    Join {
        name: Option<String>,
        seat: Option<String>,
    },
    /// A player. Options count from 0, and only the first answer counts.
    Answer {
        round: usize,
        option: usize,
    },
    /// The host leaves that phase of that round, so a repeat does nothing.
    Next {
        round: usize,
        phase: Phase,
    },
    /// The host skips to the podium.
    End,
    /// The host removes a player.
    Remove {
        name: String,
    },
    /// The host changes any of the room's switches.
    Set {
        locked: Option<bool>,
        given_names: Option<bool>,
        auto: Option<bool>,
    },
    Ping,
}

/// A message from a room.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "RoomNews")]
pub enum Outgoing<'a> {
    View(Box<View<'a>>),
    /// To the host, between views.
    Tally {
        tally: Tally,
    },
    Problem {
        code: Code,
        #[serde(flatten)]
        message: &'a Message,
        detail: &'a str,
    },
    Pong,
}

impl Incoming {
    pub fn parse(text: &str) -> Result<Incoming> {
        // Serde would also read an array as a message's fields in order.
        if !text.trim_ascii_start().starts_with('{') {
            return Err(refusal::message_not_object());
        }
        serde_json::from_str(text).map_err(|error| refusal::message_unreadable(error.to_string()))
    }
}

pub fn problem(Problem { code, message, detail }: &Problem) -> String {
    to_text(&Outgoing::Problem { code: *code, message, detail })
}

pub(super) fn to_text(value: &impl Serialize) -> String {
    // Writing these plain structs to memory has no way to fail.
    serde_json::to_string(value).unwrap_or_default()
}
