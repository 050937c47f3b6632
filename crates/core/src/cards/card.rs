use std::borrow::Cow;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Repeats, Revision};
use crate::day::Span;

/// Names a card within its deck for good: it outlasts a correction, and is never given to another.
pub type CardId = u64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub id: CardId,
    pub front: Cow<'static, str>,
    /// Empty in a bare word list.
    pub back: Cow<'static, str>,
    /// What it has in common with like cards, such as "Birds of prey".
    pub group: Option<Cow<'static, str>>,
    /// Wrong backs of its own, for the quiz.
    pub wrong: Vec<String>,
    pub repeats: Repeats,
    /// How hard its clue is, from 1 to 3.
    pub level: Option<u8>,
    /// The dates on which it is in play.
    pub span: Span,
    /// The revision that took it out of its deck.
    pub removed: Option<Revision>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    #[default]
    Front,
    Back,
}

impl FromStr for Side {
    type Err = ();

    fn from_str(name: &str) -> Result<Side, ()> {
        match name {
            "front" => Ok(Side::Front),
            "back" => Ok(Side::Back),
            _ => Err(()),
        }
    }
}

impl Card {
    pub fn new(id: CardId, front: String, back: String) -> Card {
        Card { id, front: front.into(), back: back.into(), ..Card::default() }
    }

    /// All that is kept of a card once `revision` has removed it.
    pub fn erased(id: CardId, revision: Revision) -> Card {
        Card { id, removed: Some(revision), ..Card::default() }
    }

    /// The answer and its clue, when the answer is on `side`.
    pub fn answering(&self, side: Side) -> (&str, &str) {
        match side {
            Side::Front => (&self.front, &self.back),
            Side::Back => (&self.back, &self.front),
        }
    }
}
