//! What a deck's owner has made of one date's game. Its JSON is stored, so a variant may be added but
//! none may change.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{CardId, Face, Hidden, Revision};
use crate::dice::Dice;

/// As stored, in format 1. A form that changes takes a new tag.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Plan {
    /// Dealt again, this many times.
    Again(u32),
    /// They mean nothing once the deck's cards have been replaced.
    Cards {
        ids: Vec<CardId>,
        /// Where the game's list had them, which saves reading it until a correction moves one.
        places: Vec<usize>,
        cards_since: Revision,
        /// How many times it was dealt again to reach them. 0 if the owner chose them.
        again: u32,
    },
    Written(Vec<WrittenCard>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WrittenCard {
    pub answer: String,
    pub clue: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<String>,
}

/// By the game's id.
pub type Plans = BTreeMap<String, Plan>;

/// How one date's dailies are dealt on a saved deck.
#[derive(Default)]
pub struct Schedule {
    /// Whether they give way to one another, and their cards rest.
    pub is_spaced: bool,
    pub plans: Plans,
    /// The usual hand of each game that has been dealt, which the next need not read again.
    pub dealt: RefCell<BTreeMap<&'static str, Vec<Face>>>,
}

impl WrittenCard {
    /// `dice` places each question's answer among its options.
    pub fn faces(cards: &[WrittenCard], dice: impl Fn(usize) -> Dice) -> Vec<Face> {
        let width = cards.iter().map(|card| card.answer.len()).max().unwrap_or(0);
        let face = |(place, WrittenCard { answer, clue, wrong }): (usize, &WrittenCard)| {
            let face = Face::loose(Hidden::new(answer, width), Hidden::new(clue, 0));
            let wrong = Vec::from_iter(wrong.iter().map(String::as_str));
            if wrong.is_empty() { face } else { face.among(wrong, dice(place)) }
        };
        cards.iter().enumerate().map(face).collect()
    }
}
