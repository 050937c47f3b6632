use serde::{Deserialize, Serialize};

use super::stored::Charter;
use super::{HandIn, Learned, MemberId, NewTask, TaskChange, TaskId};
use crate::day::Day;
use crate::games::Kind;
use crate::owner::KeyHash;

/// What the Worker asks of a club. No key and no token goes with it, only what they proved.
#[derive(Serialize, Deserialize)]
pub struct ClubCommand {
    pub sender: Sender,
    pub action: Action,
}

#[derive(Serialize, Deserialize)]
pub enum Sender {
    Anyone,
    Holder(KeyHash),
    /// The site's host, who may do all that an owner may.
    Host,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Found(Box<Charter>),
    Describe,
    CheckKey,
    Change {
        name: Option<String>,
        closed: Option<bool>,
    },
    RekeyOwner(KeyHash),
    /// By the owner it can be undone, and by the host it can't.
    Delete,
    Restore,
    Erase,

    Join {
        name: String,
        key_hash: KeyHash,
    },
    JoinByCode {
        code: String,
        key_hash: KeyHash,
    },
    /// Gives the club this class code, and replies with the one that it had.
    SetCode(String),
    /// Refuses any code but the club's.
    CheckCode(String),
    List(Vec<String>),
    Merge {
        id: MemberId,
        other: MemberId,
    },
    Rename {
        id: MemberId,
        name: String,
    },
    Rekey {
        id: MemberId,
        key_hash: KeyHash,
    },
    Remove(MemberId),
    RestoreMember(MemberId),
    EraseMember(MemberId),

    HandIn(Box<HandIn>),
    Board {
        day: Day,
        game: Option<Kind>,
    },

    SetTask(Box<NewTask>),
    ChangeTask(TaskId, TaskChange),
    HandInLearned(TaskId, Learned),
    Reset(TaskId, MemberId),
    Register(TaskId),
    Markbook {
        as_csv: bool,
    },
    DropTask(TaskId),
}

impl Action {
    /// Whether it can bring nearer the date on which something is to be erased.
    pub fn changes_dates(&self) -> bool {
        matches!(self, Action::Found(_) | Action::Delete | Action::Erase | Action::Remove(_))
    }
}
