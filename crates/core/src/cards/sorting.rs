//! Listing a saved deck's single words by their groups.
//!
//! An entry's length in this list is a number made from its group's name. So the outline tells which
//! groups are large enough, and a card that moves to another group is amended as a respelled one is.

use std::collections::{BTreeMap, HashSet};

use sha2::{Digest, Sha256};

use super::index::{Entry, Lens, Listing};
use super::{Card, ListSummary, Outline, Revision};
use crate::text::{Alphabet, headword};

pub const GROUPS: usize = 4;
pub const GROUP_SIZE: usize = 4;
/// The most that can be read on a quarter of a small phone.
pub const LONGEST_TILE: usize = 14;
/// Every request on a deck reads its outline, so the list takes no more runs of entries than this.
pub const MOST_RUNS: usize = 300;

/// What a tile shows of a card's side, if that is one word but for its notes and article.
pub fn tile(alphabet: Alphabet, text: &str) -> Option<String> {
    let word = headword(alphabet, text).to_lowercase();
    let fits = (1..=LONGEST_TILE).contains(&word.chars().count());
    (fits && !word.contains(char::is_whitespace)).then_some(word)
}

/// A card's tile and its group's name, if it has both.
pub fn read(card: &Card, lens: Lens) -> Option<(String, &str)> {
    let group = card.group.as_deref()?;
    Some((tile(lens.alphabet, card.answering(lens.side).0)?, group))
}

/// Each word once, in the first group that has it.
pub fn list(cards: &[Card], lens: Lens) -> Listing {
    let (mut seen, mut numbers, mut entries) = (HashSet::new(), BTreeMap::new(), Vec::new());
    for (place, card) in cards.iter().enumerate() {
        let Some((word, group)) = read(card, lens) else { continue };
        if seen.insert(word) {
            let length = *numbers.entry(group).or_insert_with(|| number_of(group));
            entries.push(Entry { card: place, length, peers: Vec::new() });
        }
    }
    entries.sort_by_key(|entry| entry.length);
    let mut summary = ListSummary::default();
    entries.iter().for_each(|entry| summary.push(entry.length));
    Listing { summary, entries }
}

/// The places of the entries of each group that is large enough at `revision`, by its number.
pub fn groups_in(list: &ListSummary, revision: Revision) -> BTreeMap<usize, Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (number, places) in list.runs_at(revision) {
        groups.entry(number).or_default().extend(places);
    }
    groups.retain(|_, places| places.len() >= GROUP_SIZE);
    groups
}

/// How many of `revision`'s groups still have enough of the words that they had.
pub fn count_standing(list: &ListSummary, revision: Revision) -> usize {
    let now = groups_in(list, Outline::LATEST);
    let stands = |(number, places): &(usize, Vec<usize>)| {
        let is_left = |place: &&usize| now.get(number).is_some_and(|left| left.contains(place));
        places.iter().filter(is_left).count() >= GROUP_SIZE
    };
    groups_in(list, revision).into_iter().filter(stands).count()
}

fn number_of(group: &str) -> usize {
    let digest = Sha256::digest(group.to_lowercase());
    u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3]]) as usize
}
