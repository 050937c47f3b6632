use serde::{Deserialize, Serialize};

use super::Script;
use crate::owner::KeyHash;

/// What the Worker asks of a room, besides a socket.
#[derive(Serialize, Deserialize)]
pub enum RoomCommand {
    /// Gives false if the code is in use.
    Open(KeyHash, Script),
    Cover,
    Host(KeyHash, HostCommand),
}

#[derive(Serialize, Deserialize)]
pub enum HostCommand {
    NextGame,
    Restart(Script),
    Results,
    ResultsOf(u32),
    Erase,
}
