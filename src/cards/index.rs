//! Which of a saved deck's cards suit which game. It is derived from the cards alone, so it can be
//! made again at any time, and names each card by its place among them.

use std::collections::{BTreeMap, HashSet};

use super::{Card, Side, Spelled, Suit, Summary, questions};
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
    pub length: usize,
    /// For a question, cards whose backs can be offered beside its own. One may have the same back.
    pub peers: Vec<usize>,
}

/// A removed card is in no list.
pub fn list(cards: &[Card], suit: Suit, spell: Side) -> Listing {
    match suit {
        Suit::Spelled(spelled) => list_spelled(cards, spelled, spell),
        Suit::Questions => questions::list(cards),
    }
}

/// The length that a card is listed under, if it suits.
pub fn length_of(card: &Card, suit: &Spelled, side: Side) -> Option<usize> {
    let (answer, clue) = card.answering(side);
    (suit.length)(answer, clue)
}

/// For a suit that is read whole, a card's length and plain letters.
pub fn whole_spelling(card: &Card, suit: Suit, side: Side) -> Option<(usize, String)> {
    let Suit::Spelled(suit @ Spelled { is_read_whole: true, .. }) = suit else { return None };
    let letters = Spelling::new(card.answering(side).0)?.keys().map(char::from).collect();
    Some((length_of(card, suit, side)?, letters))
}

/// Each answer once, by length.
fn list_spelled(cards: &[Card], suit: &Spelled, side: Side) -> Listing {
    let mut seen = HashSet::with_capacity(cards.len());
    let (mut summary, mut spellings) = (Summary::default(), BTreeMap::<usize, String>::new());
    let mut entries = Vec::new();
    for (place, card) in cards.iter().enumerate().filter(|(_, card)| card.removed.is_none()) {
        let (answer, clue) = card.answering(side);
        let Some(length) = length_of(card, suit, side) else { continue };
        let Some(spelling) = Spelling::new(answer) else { continue };
        if !seen.insert(spelling.plain()) {
            continue;
        }
        summary.widths = [summary.widths[0].max(answer.len()), summary.widths[1].max(clue.len())];
        entries.push(Entry { card: place, length, peers: Vec::new() });
        if suit.is_read_whole {
            spellings.entry(length).or_default().extend(spelling.keys().map(char::from));
        }
    }
    entries.sort_by_key(|entry| entry.length);
    // Only a suit that is read whole is ever asked for by length, so the others need not keep theirs.
    for entry in &mut entries {
        entry.length = if suit.is_read_whole { entry.length } else { 0 };
        summary.push(entry.length);
    }
    summary.lack = (entries.len() < suit.fewest).then(|| suit.needs.into());
    Listing { summary, entries, spellings }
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
