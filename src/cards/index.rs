//! Which of a saved deck's cards suit which game. It is derived from the cards alone, so it can be
//! made again at any time, and names each card by its place among them.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Card, Side, Spelled, Suit, questions};
use crate::text::Spelling;

/// The cards of one suit, in the order that they are numbered for dealing.
pub struct Listing {
    pub summary: Summary,
    pub entries: Vec<Entry>,
    /// For a suit that is read whole, the plain letters of its answers of each length, end to end.
    pub spellings: BTreeMap<usize, String>,
}

pub struct Entry {
    pub card: usize,
    /// For a question, cards whose backs can be offered beside its own. One may have the same back.
    pub peers: Vec<usize>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    /// Each length and how many entries have it, shortest first, as they stand in the list.
    pub lengths: Vec<(usize, usize)>,
    /// The bytes in the longest answer and in the longest clue.
    pub widths: [usize; 2],
    /// Why there are too few entries to play, if there are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lack: Option<String>,
}

impl Summary {
    /// Where the entries of one length lie, or else all of them.
    pub fn places(&self, length: Option<usize>) -> Range<usize> {
        let under =
            |limit| self.lengths.iter().filter(move |row| row.0 < limit).map(|row| row.1).sum();
        match length {
            Some(length) => under(length)..under(length.saturating_add(1)),
            None => 0..under(usize::MAX),
        }
    }
}

pub fn list(cards: &[Card], suit: Suit, spell: Side) -> Listing {
    match suit {
        Suit::Spelled(spelled) => list_spelled(cards, spelled, spell),
        Suit::Questions => questions::list(cards),
    }
}

/// Each answer once, by length.
fn list_spelled(cards: &[Card], suit: &Spelled, side: Side) -> Listing {
    let mut seen = HashSet::with_capacity(cards.len());
    let (mut widths, mut spellings) = ([0, 0], BTreeMap::<usize, String>::new());
    let mut by_length = BTreeMap::<usize, Vec<Entry>>::new();
    for (place, card) in cards.iter().enumerate() {
        let (answer, clue) = card.answering(side);
        let Some(length) = (suit.length)(answer, clue) else { continue };
        let Some(spelling) = Spelling::new(answer) else { continue };
        if !seen.insert(spelling.plain()) {
            continue;
        }
        widths = [widths[0].max(answer.len()), widths[1].max(clue.len())];
        by_length.entry(length).or_default().push(Entry { card: place, peers: Vec::new() });
        if suit.is_read_whole {
            spellings.entry(length).or_default().extend(spelling.keys().map(char::from));
        }
    }
    let lengths = by_length.iter().map(|(&length, entries)| (length, entries.len())).collect();
    let lack = (seen.len() < suit.fewest).then(|| suit.needs.into());
    let entries = by_length.into_values().flatten().collect();
    Listing { summary: Summary { lengths, widths, lack }, entries, spellings }
}

/// The side with more answers that can be spelled. Single words decide it before phrases do, since a
/// short definition is a playable phrase too.
pub fn better_side(cards: &[Card]) -> Side {
    let merit = |side| {
        let answers = cards.iter().map(|card| card.answering(side).0);
        let playable = answers.filter(|answer| Spelling::phrase(answer).is_some());
        playable
            .fold((0, 0), |(words, all), text| (words + usize::from(!text.contains(' ')), all + 1))
    };
    if merit(Side::Back) > merit(Side::Front) { Side::Back } else { Side::Front }
}
