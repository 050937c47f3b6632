//! Why a request was refused: a code for programs, and a message that a page can word.

use card_reader::ReadError;
use message::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub code: Code,
    #[serde(flatten)]
    pub message: Message,
    /// The message in English.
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

    UnknownCopy,
    CopyChanged,
    PreconditionRequired,

    NotConfigured,
    Unavailable,
    QuotaSpent,
}

impl Code {
    pub fn because(self, message: Message) -> Problem {
        Problem { code: self, detail: message.to_string(), message }
    }
}

/// Makes a function for each line, and `REFUSALS`, their catalog.
#[macro_export]
macro_rules! refusals {
    ($($code:ident $reason:ident($($value:ident),*) $english:literal;)+) => {
        pub const REFUSALS: ::message::Catalog = &[$((stringify!($reason), $english),)+];

        $(pub fn $reason($($value: impl Into<::message::Value>),*) -> $crate::problem::Problem {
            $crate::problem::Code::$code.because(::message::message!($reason($($value),*) $english))
        })+
    };
}

impl From<ReadError> for Problem {
    fn from(error: ReadError) -> Problem {
        match error {
            ReadError::TooLarge(message) => Code::TooLarge.because(message),
            ReadError::Unsupported(message) => Code::UnsupportedFile.because(message),
            ReadError::Unreadable(message) => Code::BadDeck.because(message),
            ReadError::BadOverride(message) => Code::BadRequest.because(message),
        }
    }
}
