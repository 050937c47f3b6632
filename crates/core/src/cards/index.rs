//! Which of a saved deck's cards suit which game. It is derived from the cards alone, so it can be
//! made again at any time, and names each card by its place among them.

use std::collections::HashSet;

use super::{Card, ListSummary, Side, Spelled, Suit, questions, sorting};
use crate::text::{Alphabet, Spelling};

/// The cards of one suit, in the order that they are numbered for dealing.
pub struct Listing {
    pub summary: ListSummary,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub card: usize,
    pub length: usize,
    /// For a question, cards whose backs can be offered beside its own. One may have the same back.
    pub peers: Vec<usize>,
}

/// How a deck's cards are read for spelling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub side: Side,
    pub alphabet: Alphabet,
}

/// More than any length that is listed.
pub const LENGTHS_PER_BLOCK: usize = 16;
const CARDS_PER_BLOCK: usize = 2_000;

/// Spellings are kept by length within each block of cards, so that an edit rewrites few.
pub fn spellings_number(place: usize, length: usize) -> usize {
    place / CARDS_PER_BLOCK * LENGTHS_PER_BLOCK + length
}

/// A removed card is in no list.
pub fn list(cards: &[Card], suit: Suit, lens: Lens) -> Listing {
    match suit {
        Suit::Spelled(spelled) => list_spelled(cards, spelled, lens),
        Suit::Questions => questions::list(cards),
        Suit::Grouped => sorting::list(cards, lens),
    }
}

/// What is played of a card and the length that it is listed under, if it suits.
pub fn read(card: &Card, suit: &Spelled, lens: Lens) -> Option<(Spelling, usize)> {
    let (answer, clue) = card.answering(lens.side);
    suit.read(lens.alphabet, answer, clue)
}

/// For a suit that is read whole, a card's `spellings_number` and keys. Its id must be its place.
pub fn whole_spelling(card: &Card, suit: Suit, lens: Lens) -> Option<(usize, String)> {
    let Suit::Spelled(suit @ Spelled { is_read_whole: true, .. }) = suit else { return None };
    let (spelling, length) = read(card, suit, lens)?;
    Some((spellings_number(card.id as usize, length), spelling.keys().map(char::from).collect()))
}

/// Each answer once, by length.
fn list_spelled(cards: &[Card], suit: &Spelled, lens: Lens) -> Listing {
    let mut seen = HashSet::with_capacity(cards.len());
    let mut summary = ListSummary::default();
    let mut entries = Vec::new();
    for (place, card) in cards.iter().enumerate().filter(|(_, card)| card.removed.is_none()) {
        let (answer, clue) = card.answering(lens.side);
        let Some((spelling, length)) = read(card, suit, lens) else { continue };
        if !seen.insert(spelling.plain()) {
            continue;
        }
        summary.widths = [summary.widths[0].max(answer.len()), summary.widths[1].max(clue.len())];
        entries.push(Entry { card: place, length, peers: Vec::new() });
    }
    entries.sort_by_key(|entry| entry.length);
    // Only a suit that is read whole is ever asked for by length, so the others need not keep theirs.
    for entry in &mut entries {
        entry.length = if suit.is_read_whole { entry.length } else { 0 };
        summary.push(entry.length);
    }
    summary.too_few = Some(entries.len()).filter(|&count| count < suit.fewest);
    Listing { summary, entries }
}
