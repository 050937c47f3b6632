//! What code can check of one board.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Board, Group, solutions};

const LONGEST_NAME: usize = 48;

/// `dictionary` shows up a tile that completes another group's missing word by accident.
pub fn board_faults(board: &Board, dictionary: &HashSet<&str>) -> Vec<String> {
    let mut faults = Vec::from_iter(board.groups.iter().filter_map(shape_fault));
    faults.extend(board.tiles().duplicates().map(|tile| format!("\"{tile}\" is on it twice")));
    let strays = board.tempting().filter(|&word| !board.tiles().contains(&word));
    faults.extend(strays.map(|word| format!("\"{word}\" is not one of its tiles")));
    if !faults.is_empty() {
        return faults;
    }

    faults.extend(board.groups.iter().flat_map(|group| trick_faults(group, board, dictionary)));
    if !board.groups.iter().any(|group| group.theme) {
        faults.push("no group has theme = true".into());
    }
    for decoy in board.decoys.iter().filter(|decoy| decoy.words.iter().unique().count() < 3) {
        faults.push(format!("the decoy \"{}\" needs three tiles", decoy.name));
    }
    match board.tempting().unique().count() {
        3..=5 => {}
        count => faults.push(format!("{count} tiles tempt, and three to five should")),
    }
    match solutions::count(board) {
        1 => {}
        count => faults.push(format!("it has {count} solutions")),
    }
    faults
}

fn shape_fault(Group { name, words, also, trick, with, .. }: &Group) -> Option<String> {
    let is_tile =
        |word: &str| (2..=12).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase());
    let proofs = trick.map_or(0, |trick| trick.proofs());
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        Some(format!("the name \"{name}\" must have 1 to {LONGEST_NAME} characters"))
    } else if words.0.len() != 4 || !words.iter().all(is_tile) {
        Some(format!("\"{name}\" needs four words of 2 to 12 lower-case letters"))
    } else if name.to_lowercase().split([' ', ',']).any(|part| words.iter().contains(&part)) {
        Some(format!("the name \"{name}\" holds one of its own words"))
    } else if also.iter().any(|word| words.iter().contains(&word)) {
        Some(format!("\"{name}\" has one of its own words in also"))
    } else if with.0.len() != proofs {
        Some(format!("\"{name}\" needs {proofs} words in with"))
    } else {
        None
    }
}

fn trick_faults(group: &Group, board: &Board, dictionary: &HashSet<&str>) -> Vec<String> {
    let Some(trick) = group.trick else { return Vec::new() };
    let name = &group.name;
    let pairs = group.words.iter().zip(group.with.iter().cycle());
    let untrue = pairs
        .filter(|(tile, word)| !trick.holds(tile, word))
        .map(|(tile, word)| format!("in \"{name}\", \"{tile}\" can't be made from \"{word}\""));

    let recorded = group.words.iter().chain(group.also.iter());
    let others = board.tiles().filter(|tile| !recorded.clone().contains(tile));
    let unrecorded = others.filter_map(|tile| {
        let compound = trick.compound(tile, group.with.iter().next()?)?;
        let is_word = dictionary.contains(compound.as_str());
        is_word.then(|| format!("\"{compound}\" is a word, so \"{tile}\" fits \"{name}\" too"))
    });
    untrue.chain(unrecorded).collect()
}
