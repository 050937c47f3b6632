//! Why a request was refused: a stable code for programs and a sentence for players.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub code: Code,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest,
    BadToken,
    NewerToken,
    NotFound,
    MethodNotAllowed,
    TooLarge,
    UnknownTheme,
    DateNotOpen,
    NotPlayable,

    WrongLength,
    NotAWord,
    HardMode,
    NotALetter,
    AlreadyTried,
    NoHint,
    GameOver,
    GameNotOver,

    UnsupportedFile,
    BadDeck,
    KeyNeeded,
    WrongKey,
    HostOnly,
    NotShared,
    RateLimited,
    BudgetSpent,
    StorageFull,
    DeckChanged,

    UnknownClub,
    NotForClub,
    AlreadyCounted,
    NameTaken,
    JoiningClosed,
    Full,
    UnknownRoom,
    BadName,
    NoSeat,

    NotConfigured,
    Unavailable,
    QuotaSpent,
}

impl Code {
    pub fn because(self, detail: impl Into<String>) -> Problem {
        Problem { code: self, detail: detail.into() }
    }
}
