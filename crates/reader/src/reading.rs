//! What reading a file gives back.

use crate::messages;
use message::Message;
use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use crate::{MAX_SIDE_CHARS, side};

const SKIPPED_CHARS: usize = 200;

/// A file's cards, and all that a person needs to check them.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Reading {
    pub cards: Vec<Card>,
    pub skipped: Vec<Skipped>,
    pub settings: Settings,
    /// Each doubt, in plain words.
    pub warnings: Vec<Message>,
    pub alternatives: Vec<Alternative>,
}

/// Another way to read the file, which came close.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Alternative {
    /// The warning that it answers.
    pub doubt: Message,
    pub settings: Settings,
    /// Its first few.
    pub cards: Vec<Card>,
}

/// Both sides are one trimmed line in NFC, with single spaces and no control characters.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Card {
    pub front: String,
    /// Empty on every card of a bare word list, and otherwise only where a download has it so.
    pub back: String,
    /// The heading that it stands under, as [`tidy_group`](super::tidy_group) gives it.
    pub group: Option<String>,
    /// A question's own wrong options.
    pub wrong: Vec<String>,
}

/// A line that has text but gave no card.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Skipped {
    /// Counted from 1. For a row that spans lines, its first.
    pub line: usize,
    pub reason: Message,
    /// As one line, cut to 200 characters.
    pub text: String,
    /// What its front may be, fit for a card: cut if it is too long, and never empty.
    pub front: Option<String>,
    pub back: Option<String>,
}

impl Skipped {
    /// Whether it was never meant as a card.
    pub(crate) fn is_no_card(&self) -> bool {
        use messages::*;
        let reasons =
            [skipped_title, skipped_heading, skipped_header, skipped_prose, skipped_comment];
        reasons.iter().any(|reason| reason() == self.reason)
    }

    pub(crate) fn new(line: usize, reason: Message, text: &str, sides: [&str; 2]) -> Self {
        let [front, back] = sides.map(|text| side::cut(text, MAX_SIDE_CHARS));
        Self { line, reason, text: side::shorten(text, SKIPPED_CHARS), front, back }
    }
}

/// How the file was read. Each field but `columns` can be sent back as an override, and sending
/// them all gives the same cards.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "ReaderSettings")]
pub struct Settings {
    /// The file's text encoding, such as `utf-8`, `windows-1252` or `shift_jis`.
    pub encoding: String,
    /// Between a card's sides: `tab`, `comma`, `semicolon`, `pipe`, `dash`, `colon`, `spaces`, `none`, or up to 20 characters of your own.
    pub separator: String,
    /// Between cards: `newline`, `semicolon`, `commas`, `blank-line`, or up to 20 characters of your own.
    pub card_separator: String,
    /// Whether the first row names the columns.
    pub header: bool,
    /// The front's column, from 1.
    pub front: usize,
    /// The back's column, or 0 for a bare word list.
    pub back: usize,
    /// Whether to swap the sides.
    pub swap: bool,
    /// Whether the sides are HTML, to be turned into plain text.
    pub html: bool,
    /// Whether quotation marks wrap fields, as in CSV.
    pub quotes: bool,
    /// Each column's heading, or a sample of it.
    pub columns: Vec<String>,
}

/// Why a file wasn't read, and what to do about it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum ReadError {
    /// Past one of the limits.
    TooLarge(Message),
    /// A known format that isn't a text list.
    Unsupported(Message),
    /// Not text, or not a list of cards.
    Unreadable(Message),
    BadOverride(Message),
}

impl ReadError {
    /// The refusal of a file past [`MAX_BYTES`](super::MAX_BYTES), for callers that stop early.
    pub fn too_many_bytes() -> Self {
        Self::TooLarge(messages::file_has_too_many_bytes())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::TooLarge(message)
        | Self::Unsupported(message)
        | Self::Unreadable(message)
        | Self::BadOverride(message)) = self;
        message.fmt(formatter)
    }
}

impl std::error::Error for ReadError {}
