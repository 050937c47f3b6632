//! A deck's cards and index as they are stored: lists, cut into chunks that each fit a row.
//!
//! | List | A chunk holds |
//! |---|---|
//! | `cards` | An array of `StoredCard`. This is the only copy of their text. |
//! | a suit's name | A `ListChunk`, which names cards by their place in `cards` |
//! | `<suit> spelled` | Keys, end to end. The chunk's number tells their words' length and block of cards. |

use crate::problem::Result;
use crate::refusal;
use serde::{Deserialize, Serialize};

use crate::cards::index::Entry;
use crate::cards::{Card, CardId, Repeats, Revision};

pub const CARDS: &str = "cards";
/// Even at the longest sides allowed, this many cards fit one of D1's 2 MB rows.
pub const CARDS_PER_CHUNK: usize = 100;
pub const ENTRIES_PER_CHUNK: usize = 400;
/// Roughly what a row costs beyond its data: its key, twice over with the database's index.
pub const ROW_OVERHEAD: usize = 128;
/// Stands for the group of the card before.
const SAME_GROUP: &str = "";

#[derive(Clone, Debug)]
pub struct Chunk {
    pub list: String,
    pub number: usize,
    pub data: String,
}

/// Its front and back, then perhaps its group. A removed card has no text, and then the revision that
/// removed it. After those come any wrong options, and what it repeats.
#[derive(Clone, Deserialize)]
pub struct StoredCard(
    String,
    String,
    #[serde(default)] Option<String>,
    #[serde(default)] Option<Revision>,
    #[serde(default)] Vec<String>,
    #[serde(default)] Repeats,
);

#[derive(Serialize)]
#[serde(untagged)]
enum WrittenCard<'a> {
    Plain(&'a str, &'a str),
    Grouped(&'a str, &'a str, &'a str),
    Removed(&'a str, &'a str, Option<&'a str>, Revision),
    Full(&'a str, &'a str, Option<&'a str>, Option<Revision>, &'a [String], Repeats),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ListChunk {
    pub cards: Vec<usize>,
    /// For each card that is a question, the place of its peers in `peer_sets`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    peers: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    peer_sets: Vec<Vec<usize>>,
}

impl StoredCard {
    /// Without its group, which only its chunk can tell.
    pub fn into_card(self, id: CardId) -> Card {
        match self.3 {
            // Format 2 kept its text, and may have written one while the upgrade was under way.
            Some(revision) => Card::erased(id, revision),
            None => Card { wrong: self.4, repeats: self.5, ..Card::new(id, self.0, self.1) },
        }
    }
}

impl ListChunk {
    pub fn push(&mut self, Entry { card, peers, .. }: &Entry) {
        self.cards.push(*card);
        if !peers.is_empty() {
            self.peers.push(self.peer_sets.iter().rposition(|set| set == peers).unwrap_or_else(
                || {
                    self.peer_sets.push(peers.clone());
                    self.peer_sets.len() - 1
                },
            ));
        }
    }

    pub fn peers_of(&self, entry: usize) -> &[usize] {
        self.peers.get(entry).and_then(|&set| self.peer_sets.get(set)).map_or(&[], Vec::as_slice)
    }
}

pub fn spellings_list(suit: &str) -> String {
    format!("{suit} spelled")
}

pub fn cards_json(cards: &[Card]) -> String {
    let mut last_group = None;
    to_json(&Vec::from_iter(cards.iter().map(
        |Card { front, back, group, removed, wrong, repeats, .. }| {
            let own = group.as_deref();
            let group = own.map(|name| if last_group == own { SAME_GROUP } else { name });
            last_group = own;
            match (group, *removed) {
                (group, Some(revision)) => WrittenCard::Removed(front, back, group, revision),
                _ if repeats.is_any() || !wrong.is_empty() => {
                    WrittenCard::Full(front, back, group, None, wrong, *repeats)
                }
                (Some(group), None) => WrittenCard::Grouped(front, back, group),
                (None, None) => WrittenCard::Plain(front, back),
            }
        },
    )))
}

/// The cards in the numbered chunk of a deck whose first card has `first_id`.
pub fn to_cards(data: &str, number: usize, first_id: CardId) -> Result<Vec<Card>> {
    let ids = first_id + (number * CARDS_PER_CHUNK) as CardId..;
    let mut group = None;
    let cards = parse::<Vec<StoredCard>>(data)?.into_iter().zip(ids).map(|(mut stored, id)| {
        if stored.2.as_deref() != Some(SAME_GROUP) {
            group = stored.2.take();
        }
        Card { group: group.clone().map(Into::into), ..stored.into_card(id) }
    });
    Ok(cards.collect())
}

/// What rows holding this data take of the site's storage.
pub fn bytes<'a>(data: impl IntoIterator<Item = &'a String>) -> usize {
    data.into_iter().map(|data| data.len() + ROW_OVERHEAD).sum()
}

pub fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| refusal::cards_unreadable())
}

pub fn to_json(value: &impl Serialize) -> String {
    // Writing plain data to memory has no way to fail.
    serde_json::to_string(value).unwrap_or_default()
}

/// Removed ones too. A card's id here is its place.
pub fn cards_in<'a>(stored: impl IntoIterator<Item = &'a Chunk>) -> Result<Vec<Card>> {
    let mut cards = Vec::new();
    for chunk in stored {
        cards.extend(to_cards(&chunk.data, chunk.number, 0)?);
    }
    Ok(cards)
}
