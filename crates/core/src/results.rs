//! How everyone did on a daily.

use crate::cards::Revision;
use crate::day::{Day, Moment};
use crate::games::Kind;

/// All that is stored of a finished game. None of it identifies a player.
pub struct Finish {
    pub id: [u8; 12],
    pub kind: Kind,
    pub theme: String,
    pub revision: Revision,
    pub day: Day,
    pub outcome: String,
}

/// Games dated before this can no longer be counted, so their ids can be forgotten. The spare day
/// covers a write that is still on its way as its date closes.
pub fn oldest_kept_day(now: Moment) -> Day {
    now.oldest_day() + -1
}
