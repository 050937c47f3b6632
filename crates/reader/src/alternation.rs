//! A term on one line and its meaning on the next, with nothing between the cards.

use crate::marker::{self, Marker};
use crate::rows::Body;
use crate::shape::{self, Kind, count_words};

const MAX_TITLES: usize = 2;

/// How many lines stand above the first front, if the rest take turns.
pub fn titles(sample: Body<'_>) -> usize {
    let takes_turn = |line: &&str| !line.is_empty() && !shape::takes_no_turn(line);
    let lines = Vec::from_iter(sample.typed_lines().map(str::trim).filter(takes_turn));
    let fitting = |&titles: &usize| {
        let pairs = lines.get(titles..).unwrap_or_default().chunks_exact(2);
        (pairs.filter(|pair| explains(pair[0], pair[1])).count(), MAX_TITLES - titles)
    };
    (0..=MAX_TITLES).max_by_key(fitting).unwrap_or(0)
}

/// The back is much longer than the front, in another script, or its answer.
pub fn explains(front: &str, back: &str) -> bool {
    let style = |line| Marker::starting(line).map(|marker| marker.style);
    let words = count_words(marker::without(front));
    front.ends_with(['?', '？']) && !back.ends_with(['?', '？'])
        || (style(front).is_none() || style(front) != style(back))
            && (words <= 4 && (style(front).is_some() || count_words(back) >= (words + 2).max(3))
                || Kind::of(front) != Kind::of(back))
}

/// A missing line turns every later card around.
pub fn is_out_of_step(front: &str, back: &str) -> bool {
    !front.ends_with(['?', '？']) && count_words(back) <= 2 && count_words(front) >= 4
}
