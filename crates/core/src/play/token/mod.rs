//! Games and challenges as tokens, which a player can carry but neither read nor alter.
//!
//! What is sealed is postcard, which stores fields and variants by position. So the stored types here
//! and in each game's `stored.rs` are kept apart from the working ones, and once released they never
//! change: a new shape takes a new version, and every old one keeps its reader.

use crate::problem::Result;
use crate::refusal;

mod header;
mod seal;

use header::{HeaderV1, HeaderV2, HeaderV3};
use postcard::take_from_bytes as take;
pub use seal::{Nonce, Opened, open, seal};

use super::Session;
use crate::games::{Kind, State};
use crate::keys::Keys;

/// The version that is written.
pub const VERSION: u8 = 3;
const PURPOSE: &str = "game";

impl Session {
    /// Seals a header, the game's number, and the game's own state.
    pub fn seal(&self, keys: &Keys, nonce: Nonce) -> Result<String> {
        let value = (HeaderV3::from(self), self.game.kind() as u8, self.game.stored());
        seal(keys, VERSION, PURPOSE, &value, nonce)
    }

    pub fn open(keys: &Keys, token: &str) -> Result<Session> {
        let opened = open(keys, VERSION, PURPOSE, token, refusal::token_damaged)?;
        // It is this site's own, so whatever can't be read in it was written by later code.
        read(&opened).ok_or_else(refusal::token_too_new)
    }
}

fn read(&Opened { version, ref bytes }: &Opened) -> Option<Session> {
    let (header, rest) = match version {
        1 => take::<HeaderV1>(bytes).map(|(old, rest)| (HeaderV2::from(old).into(), rest)),
        2 => take::<HeaderV2>(bytes).map(|(old, rest)| (old.into(), rest)),
        _ => take::<HeaderV3>(bytes),
    }
    .ok()?;
    let (&kind, bytes) = rest.split_first()?;
    let game =
        Kind::ALL.iter().find(|known| **known as u8 == kind)?.restore(State { version, bytes })?;
    Some(header.into_session(game))
}
