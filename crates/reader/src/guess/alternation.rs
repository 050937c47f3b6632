//! Recognises a term on one line and its meaning on the next, with nothing between the cards.

use crate::marker::Marker;
use crate::rows::Body;
use crate::separator::Separator;
use crate::shape::{self, count_words};

const MAX_TITLES: usize = 2;
const LABELS: [[&str; 2]; 5] = [
    ["Q:", "A:"],
    ["Q.", "A."],
    ["Question:", "Answer:"],
    ["Term:", "Definition:"],
    ["Front:", "Back:"],
];

fn lines<'a>(body: Body<'a>) -> Vec<&'a str> {
    let lines = body.typed_lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !shape::takes_no_turn(line)).take(100).collect()
}

/// If the lines take turns, how many stand above the first front.
pub fn find(body: Body<'_>) -> Option<usize> {
    let lines = lines(body);
    let is_whole = lines.len() < 100 && body.opening().len() == body.text.trim_end().len();
    let score = |titles: usize| {
        let pairs = lines.get(titles..)?.chunks_exact(2);
        let is_even = pairs.remainder().is_empty() || !is_whole;
        let count = pairs.len();
        let fitting = pairs.filter(|pair| explains(pair[0], pair[1])).count();
        (fitting >= 3 && 10 * fitting >= 7 * count
            || fitting == 2 && lines.len() == 4 && unlabelled(lines[0], 0) != lines[0])
            .then_some((is_even, fitting, MAX_TITLES - titles))
    };
    (0..=MAX_TITLES)
        .filter_map(|titles| Some((score(titles)?, titles)))
        .max()
        .map(|(_, titles)| titles)
}

/// The lines take turns, and the fronts have no separator that would make cards of them.
pub fn fits(body: Body<'_>, candidates: &[Separator]) -> bool {
    let lines = lines(body);
    let splits_all =
        |mark: &Separator| mark.makes_tables() && lines.iter().all(|line| mark.occurs_in(line));
    if candidates.iter().any(splits_all) {
        return false;
    }
    let Some(titles) = find(body) else { return false };
    let fronts: Vec<_> = lines.iter().skip(titles).step_by(2).collect();
    let splits_fronts = |separator: &Separator| {
        let split = fronts.iter().filter(|front| separator.occurs_in(unlabelled(front, 0)));
        2 * split.count() >= fronts.len()
    };
    let backs = lines.iter().skip(titles + 1).step_by(2);
    let cards = backs.filter(|back| crate::separator::is_pair(unlabelled(back, 1))).count();
    !candidates.iter().any(splits_fronts) && 2 * cards < fronts.len()
}

/// The back is much longer than the front, in another script, or its answer.
fn explains(front: &str, back: &str) -> bool {
    let is_latin = |text: &str| text.chars().find(|c| c.is_alphabetic()).map(|c| c < '\u{250}');
    let marker = Marker::starting(front);
    let words = count_words(marker.map_or(front, |marker| marker.rest));
    let is_listed =
        |marker: Marker<'_>| Marker::starting(back).is_none_or(|m| m.style != marker.style);
    unlabelled(front, 0) != front && unlabelled(back, 1) != back
        || front.ends_with(['?', '？']) && !back.ends_with(['?', '？'])
        || marker.is_none_or(is_listed)
            && (words <= 4 && (marker.is_some() || count_words(back) >= (words + 2).max(3))
                || is_latin(front).zip(is_latin(back)).is_some_and(|(a, b)| a != b))
}

/// A line without the `Q:` or `A:` that says whose turn it is.
pub fn unlabelled(line: &str, turn: usize) -> &str {
    LABELS.iter().find_map(|labels| line.trim_start().strip_prefix(labels[turn])).unwrap_or(line)
}

/// A missing line turns every later card around.
pub fn is_out_of_step(front: &str, back: &str) -> bool {
    !front.ends_with(['?', '？']) && count_words(back) <= 2 && count_words(front) >= 4
}
