//! What code can check of a mini, and of all of them together.

use std::collections::HashMap;

use itertools::Itertools;

use super::lexicon::are_akin;
use super::year::are_near;
use super::{Lexicon, Mini};
use crate::{Sets, labelled};

/// Three lines on a small phone.
const LONGEST_CLUE: usize = 60;

pub(super) fn grid_faults(mini: &Mini, theme: &str, lexicon: &Lexicon) -> Vec<String> {
    let entries = mini.entries();
    if entries.is_empty() {
        let rule = "five rows of five, with at most six blocks and no entry under three letters";
        return vec![format!("the grid must be {rule}")];
    }
    let strange = entries.iter().filter(|word| !lexicon.fill.contains(*word));
    let mut faults = Vec::from_iter(strange.map(|word| format!("\"{word}\" is not in fill.txt")));
    let twins = entries.iter().tuple_combinations().filter(|(a, b)| are_akin(a, b));
    faults.extend(twins.map(|(a, b)| format!("\"{a}\" and \"{b}\" are too alike")));
    let is_on_theme = |word: &&String| lexicon.themes.get(theme).is_some_and(|t| t.contains(*word));
    if entries.iter().filter(is_on_theme).count() < 2 {
        faults.push("two entries must be words of its theme".into());
    }
    faults
}

pub fn mini_faults(mini: &Mini, theme: &str, lexicon: &Lexicon) -> Vec<String> {
    let (mut faults, entries) = (grid_faults(mini, theme, lexicon), mini.entries());
    let strays = mini.clues.keys().filter(|word| !entries.contains(word));
    faults.extend(strays.map(|word| format!("\"{word}\" is not in the grid")));
    faults.extend(entries.iter().filter_map(|word| {
        let clue = mini.clues.get(word).map_or("", String::as_str);
        Some(format!("the clue of \"{word}\" {}", clue_fault(clue, word, &entries)?))
    }));
    faults
}

fn clue_fault(clue: &str, answer: &str, entries: &[String]) -> Option<String> {
    if !(1..=LONGEST_CLUE).contains(&clue.chars().count()) {
        return Some(format!("must have 1 to {LONGEST_CLUE} characters"));
    }
    // "The" and "for" give nothing away, unless they are the clue's own answer.
    let telling = entries.iter().filter(|entry| entry.len() > 3 || *entry == answer);
    let (_, shown) = words(clue).cartesian_product(telling).find(|(a, b)| are_akin(a, b))?;
    Some(format!("gives \"{shown}\" away"))
}

fn words(clue: &str) -> impl Iterator<Item = String> {
    let parts = clue.split(|c: char| !c.is_alphanumeric());
    parts.filter(|part| !part.is_empty()).map(str::to_lowercase)
}

/// Clues that are used twice, and words that would return within days.
pub fn repeat_faults(sets: &Sets<Mini>) -> Vec<String> {
    let (mut faults, mut first_use) = (Vec::new(), HashMap::new());
    for (label, mini) in labelled(sets) {
        for clue in mini.clues.values().filter(|clue| !clue.is_empty()) {
            if let Some(first) = first_use.insert(words(clue).join(" "), label.clone()) {
                faults.push(format!("{label}: it shares the clue \"{clue}\" with {first}"));
            }
        }
    }
    let uses = sets.iter().flat_map(|(theme, set)| {
        let dailies = set.daily.iter().enumerate();
        dailies.flat_map(move |(lot, m)| m.entries().into_iter().map(move |w| (w, (theme, lot))))
    });
    for (word, places) in uses.into_group_map().into_iter().sorted() {
        for ((a, lot), (b, other)) in places.into_iter().tuple_combinations() {
            if are_near(lot, other) {
                let (lot, other) = (lot + 1, other + 1);
                faults.push(format!("{a} daily {lot}: \"{word}\" is in {b} daily {other} too"));
            }
        }
    }
    faults
}
