//! The choices that a person makes in place of the reader's guesses.

use crate::messages;
use encoding_rs::Encoding;
use message::Message;

use crate::rows::MAX_COLUMNS;
use crate::separator::{CardSeparator, Separator};
use crate::{ReadError, encoding, side};

/// Whatever is left unset is guessed.
#[derive(Debug, Clone, Default)]
pub struct Overrides {
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) separator: Option<Separator>,
    pub(crate) card_separator: Option<CardSeparator>,
    pub(crate) header: Option<bool>,
    /// Counted from 0, like every column inside the reader.
    pub(crate) front: Option<usize>,
    /// `Some(None)` asks for a bare word list.
    pub(crate) back: Option<Option<usize>>,
    pub(crate) swap: Option<bool>,
    pub(crate) html: Option<bool>,
    pub(crate) quotes: Option<bool>,
}

impl Overrides {
    /// Sets one override from a query parameter. An unknown name or an empty value is ignored.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        if value.is_empty() {
            return Ok(());
        }
        self.parse(name, value).map_err(|advice| {
            let value = side::excerpt(value);
            ReadError::BadOverride(messages::bad_override(value, name, advice))
        })
    }

    /// Fails with a description of the values that would do.
    fn parse(&mut self, name: &str, value: &str) -> Result<(), Message> {
        match name {
            "encoding" => self.encoding = Some(encoding::named(value)?),
            "separator" => self.separator = Some(Separator::named(value)?),
            "card_separator" => self.card_separator = Some(CardSeparator::named(value)?),
            "header" => self.header = Some(flag(value)?),
            "front" => self.front = Some(column(value)?),
            "back" if value == "0" => self.back = Some(None),
            "back" => self.back = Some(Some(column(value)?)),
            "swap" => self.swap = Some(flag(value)?),
            "html" => self.html = Some(flag(value)?),
            "quotes" => self.quotes = Some(flag(value)?),
            _ => {}
        }
        Ok(())
    }

    /// Whether a person has said which side is which.
    pub(crate) fn has_order(&self) -> bool {
        self.front.is_some() || self.swap.is_some()
    }

    pub(crate) fn check_for_clashes(&self) -> Result<(), ReadError> {
        if self.front.is_some() && self.front == self.back.flatten() {
            return Err(ReadError::BadOverride(messages::same_column_twice()));
        }
        Ok(())
    }
}

fn flag(value: &str) -> Result<bool, Message> {
    value.parse().map_err(|_| messages::use_true_or_false())
}

fn column(value: &str) -> Result<usize, Message> {
    let number = value.parse().ok().filter(|it| (1..=MAX_COLUMNS).contains(it));
    number.map(|it| it - 1).ok_or_else(|| messages::use_a_column(MAX_COLUMNS))
}
