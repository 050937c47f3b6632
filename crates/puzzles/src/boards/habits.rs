//! What a regular player would come to expect, across all boards.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Board, Group, Trick};
use crate::{Sets, labelled};

/// Groups that share three words, and wordplay that is used again.
pub fn habit_faults(sets: &Sets<Board>) -> Vec<String> {
    let mut first_use: HashMap<String, String> = HashMap::new();
    let mut faults = Vec::new();
    for (label, board) in labelled(sets) {
        for group in &board.groups {
            let threes = group.words.iter().sorted().combinations(3);
            let threes = threes.map(|words| format!("the words {}", words.join(", ")));
            let marks = threes.chain(wordplay(group));
            let repeats = marks.filter_map(|mark| {
                let first = first_use.entry(mark.clone()).or_insert_with(|| label.clone());
                (*first != label).then(|| format!("{label}: it shares {mark} with {first}"))
            });
            faults.extend(repeats.last());
        }
    }
    faults
}

fn wordplay(group: &Group) -> Vec<String> {
    if matches!(group.trick, Some(Trick::Before | Trick::After)) {
        return group.with.iter().map(|word| format!("the missing word \"{word}\"")).collect();
    }
    let pairs = group.words.iter().zip(group.with.iter());
    pairs.map(|(a, b)| format!("the play on {} and {}", a.min(b), a.max(b))).collect()
}
