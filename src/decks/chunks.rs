//! A deck's cards and index as they are stored: lists, cut into chunks that each fit a row.
//!
//! | List | A chunk holds |
//! |---|---|
//! | `cards` | `[[front, back], …]`. This is the only copy of their text. |
//! | a suit's name | A `ListChunk`, which names cards by their place in `cards` |
//! | `<suit> spelled` | Plain letters, end to end. The chunk's number is their words' length. |

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::cards::index::{Entry, Listing};
use crate::cards::{Card, CardId};
use crate::problem::{Code, Result};

pub const CARDS: &str = "cards";
/// Even at the longest sides allowed, this many cards fit one of D1's 2 MB rows.
pub const CARDS_PER_CHUNK: usize = 100;
pub const ENTRIES_PER_CHUNK: usize = 1_000;
/// Roughly what a row costs beyond its data: its key, twice over with the database's index.
const ROW_OVERHEAD: usize = 128;

#[derive(Clone, Debug)]
pub struct Chunk {
    pub list: String,
    pub number: usize,
    pub data: String,
}

#[derive(Serialize, Deserialize)]
pub struct StoredCard<Text>(Text, Text);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ListChunk {
    pub cards: Vec<usize>,
    /// For each card that is a question, the place of its peers in `peer_sets`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub peers: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub peer_sets: Vec<Vec<usize>>,
}

impl StoredCard<String> {
    pub fn into_card(self, id: CardId) -> Card {
        Card::new(id, self.0, self.1)
    }
}

pub fn spellings_list(suit: &str) -> String {
    format!("{suit} spelled")
}

pub fn of_cards(cards: &[Card]) -> Vec<Chunk> {
    let stored = Vec::from_iter(cards.iter().map(|card| StoredCard(&card.front, &card.back)));
    numbered(CARDS, stored.chunks(CARDS_PER_CHUNK))
}

pub fn to_cards(chunks: &[String], first_id: CardId) -> Result<Vec<Card>> {
    let mut stored: Vec<StoredCard<String>> = Vec::new();
    for data in chunks {
        stored.extend(parse::<Vec<_>>(data)?);
    }
    Ok(stored.into_iter().zip(first_id..).map(|(card, id)| card.into_card(id)).collect())
}

pub fn of_listing(suit: &str, listing: &Listing) -> Vec<Chunk> {
    let mut chunks = numbered(suit, listing.entries.chunks(ENTRIES_PER_CHUNK).map(list_chunk));
    for (&number, letters) in &listing.spellings {
        chunks.push(Chunk { list: spellings_list(suit), number, data: letters.clone() });
    }
    chunks
}

/// What rows holding this data take of the site's storage.
pub fn bytes<'a>(data: impl IntoIterator<Item = &'a String>) -> usize {
    data.into_iter().map(|data| data.len() + ROW_OVERHEAD).sum()
}

pub fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json)
        .map_err(|_| Code::Unavailable.because("This deck's stored cards could not be read."))
}

fn list_chunk(entries: &[Entry]) -> ListChunk {
    let (mut chunk, mut known) = (ListChunk::default(), HashMap::new());
    for Entry { card, peers } in entries {
        chunk.cards.push(*card);
        if !peers.is_empty() {
            chunk.peers.push(*known.entry(peers).or_insert_with(|| {
                chunk.peer_sets.push(peers.clone());
                chunk.peer_sets.len() - 1
            }));
        }
    }
    chunk
}

fn numbered(list: &str, parts: impl Iterator<Item: Serialize>) -> Vec<Chunk> {
    let json = parts.map(|part| serde_json::to_string(&part).unwrap_or_default());
    json.enumerate().map(|(number, data)| Chunk { list: list.into(), number, data }).collect()
}
