//! Playing on only some of a deck's cards.

use super::CardId;
use crate::problem::Result;
use crate::refusal;

/// The cards that a game is kept to. Its token carries them, so a move reads no more than on the whole
/// deck, and no later regrouping changes the game.
#[derive(Clone, Debug)]
pub struct Part {
    /// In the game's list, in order.
    pub places: Vec<usize>,
}

impl Part {
    pub const MOST_GROUPS: usize = 50;
    /// A token takes about a byte for each.
    pub const MOST_CARDS: usize = 1_000;

    /// Tells it from another part of the same list.
    pub fn fingerprint(&self) -> u32 {
        let mix = |sum: u32, &place: &usize| sum.wrapping_mul(10_007).wrapping_add(place as u32);
        self.places.iter().fold(1, mix)
    }
}

/// Ids that are in order, as in `36-40,51`.
pub fn write_ids(ids: &[CardId]) -> String {
    let runs = ids.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    Vec::from_iter(runs).join(",")
}

pub fn read_ids(text: &str) -> Result<Vec<CardId>> {
    let run = |run: &str| {
        let (first, last) = run.split_once('-').unwrap_or((run, run));
        Some(first.parse::<CardId>().ok()?..=last.parse().ok()?)
    };
    let runs = text.split(',').map(run).collect::<Option<Vec<_>>>();
    let ids = runs.map(|it| Vec::from_iter(it.into_iter().flatten().take(Part::MOST_CARDS + 1)));
    ids.filter(|ids| (1..=Part::MOST_CARDS).contains(&ids.len()))
        .ok_or_else(|| refusal::bad_card_ids(Part::MOST_CARDS))
}
