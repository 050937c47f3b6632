//! What reading a file gives back.

use std::fmt;

use crate::{MAX_SIDE_CHARS, side};

const SKIPPED_CHARS: usize = 200;

/// A file's cards, and all that a person needs to check them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub cards: Vec<Card>,
    pub skipped: Vec<Skipped>,
    pub settings: Settings,
    /// Each guess that could have gone another way, in plain words.
    pub warnings: Vec<String>,
}

/// Both sides are one trimmed line in NFC, with single spaces and no control characters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Card {
    pub front: String,
    /// Empty on every card of a bare word list, and otherwise only where a download has it so.
    pub back: String,
    /// The heading that it stands under, as [`tidy_group`](super::tidy_group) gives it.
    pub group: Option<String>,
}

/// A line that has text but gave no card.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skipped {
    /// Counted from 1. For a row that spans lines, its first.
    pub line: usize,
    pub reason: String,
    /// As one line, cut to 200 characters.
    pub text: String,
    /// What its front may be, fit for a card: cut if it is too long, and never empty.
    pub front: Option<String>,
    pub back: Option<String>,
}

impl Skipped {
    pub(crate) fn new(line: usize, reason: String, text: &str, sides: [&str; 2]) -> Self {
        let [front, back] = sides.map(|text| side::cut(text, MAX_SIDE_CHARS));
        Self { line, reason, text: side::shorten(text, SKIPPED_CHARS), front, back }
    }
}

/// How the file was read, spelled as [`Overrides::set`](super::Overrides::set) accepts it.
/// Sending every setting back gives the same cards.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub encoding: String,
    pub separator: String,
    pub card_separator: String,
    pub header: bool,
    /// The front's column before any swap, counted from 1.
    pub front: usize,
    /// The back's column, or 0 in a bare word list.
    pub back: usize,
    pub swap: bool,
    pub html: bool,
    pub quotes: bool,
    /// Each column's heading, or else a short sample of it.
    pub columns: Vec<String>,
}

/// Why a file wasn't read, as a sentence that says what to do about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ReadError {
    /// Past one of the limits.
    TooLarge(String),
    /// A known format that isn't a text list.
    Unsupported(String),
    /// Not text, or not a list of cards.
    Unreadable(String),
    BadOverride(String),
}

impl ReadError {
    /// The refusal of a file past [`MAX_BYTES`](super::MAX_BYTES), for callers that stop early.
    pub fn too_many_bytes() -> Self {
        Self::TooLarge("This file is larger than 2 MiB. Split it into smaller decks.".into())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::TooLarge(message)
        | Self::Unsupported(message)
        | Self::Unreadable(message)
        | Self::BadOverride(message)) = self;
        formatter.write_str(message)
    }
}

impl std::error::Error for ReadError {}
