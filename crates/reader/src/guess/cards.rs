//! Guesses what stands between cards.

use super::candidates::{custom_marks, is_weak};
use super::fit::Fit;
use super::{Dialect, alternation, word_runs};
use crate::marker::Marker;
use crate::rows::Body;
use crate::separator::{CardSeparator, Separator, repeated};
use crate::shape;

/// Finds a dialect whose cards aren't one to a line, if the text calls for it.
pub fn guess(body: Body<'_>, candidates: &[Separator]) -> Option<Dialect> {
    // A tab is never prose, so where there is one, nothing else separates the sides.
    let candidates = match candidates {
        [Separator::Tab, ..] => &candidates[..1],
        _ => candidates,
    };
    cards_in_a_run(body, candidates)
        .or_else(|| words_in_a_run(body, candidates))
        .or_else(|| {
            word_runs::fill(body).then(|| Dialect::trial(&Separator::None, &CardSeparator::Commas))
        })
        .or_else(|| cards_in_paragraphs(body, candidates))
        .or_else(|| {
            alternation::fits(body, candidates)
                .then(|| Dialect::trial(&Separator::line_break(), &CardSeparator::Newline))
        })
}

/// `cat,gato;dog,perro`, as Quizlet writes with a semicolon or custom text between cards.
fn cards_in_a_run(body: Body<'_>, candidates: &[Separator]) -> Option<Dialect> {
    let opening = body.opening();
    let lines = opening.lines().count();
    let mut marks: Vec<_> = [";", "|"].into_iter().chain(custom_marks(opening)).collect();
    marks.retain(|mark| opening.matches(mark).count() + 1 >= 2 * lines);

    let mut fits = Vec::new();
    for mark in marks {
        let cards = CardSeparator::named(mark).ok()?;
        // In `cat/gato///dog/perro`, the single mark parts the sides.
        let single = repeated(mark).and_then(|_| Separator::named(&mark[..1]).ok());
        let usable = |sides: &&Separator| {
            Some(*sides) == single.as_ref() || !sides.occurs_in(mark) && !is_weak(sides)
        };
        let separators = candidates.iter().filter(usable);
        fits.extend(separators.map(|sides| Fit::measure(body, sides, &cards)));
    }
    fits.into_iter()
        .filter(|fit| fit.split_rows >= if lines == 1 { 2 } else { 3 * fit.lines })
        .filter(|fit| fit.percent_split() >= 90)
        // On a tie the last wins, which is `||` rather than `|`.
        .max_by_key(|fit| fit.evidence)
        .map(|fit| fit.dialect)
}

/// `cat, dog, bird, fish` on a single line.
fn words_in_a_run(body: Body<'_>, candidates: &[Separator]) -> Option<Dialect> {
    let opening = body.opening();
    let mark = match candidates.first() {
        Some(Separator::Semicolon) => ";",
        Some(Separator::Comma) => ",",
        _ => return None,
    };
    let has_sides = candidates.contains(&Separator::Dash) || candidates.contains(&Separator::Colon);
    let words = opening.split(mark).filter(|word| !word.trim().is_empty());
    let is_run = !has_sides && !opening.contains(['\n', '"']) && words.count() >= 4;
    let cards = CardSeparator::named(mark).ok()?;
    is_run.then(|| Dialect::trial(&Separator::None, &cards))
}

/// Cards of several lines with blank lines between them.
fn cards_in_paragraphs(body: Body<'_>, candidates: &[Separator]) -> Option<Dialect> {
    let opening = body.opening();
    let mut paragraphs: Vec<Vec<&str>> = (opening.split("\n\n"))
        .map(|paragraph| paragraph.trim().lines().collect())
        .filter(|lines: &Vec<_>| !lines.is_empty())
        .collect();
    if opening.len() < body.text.trim_end().len() {
        paragraphs.pop();
    }
    let has_quoted_cells = opening.contains("\"\n") || opening.ends_with('"');
    if paragraphs.len() < 2 || paragraphs.iter().all(|p| p.len() == 1) || has_quoted_cells {
        return None;
    }

    let opens_each_card = |separator: &&Separator| {
        let only_on_first =
            |(index, line): (usize, &&str)| separator.occurs_in(line) == (index == 0);
        let fits = |lines: &Vec<&str>| {
            !shape::is_sure_title(lines[0]) && lines.iter().enumerate().all(only_on_first)
        };
        paragraphs.iter().all(fits)
    };
    if let Some(separator) = candidates.iter().find(opens_each_card) {
        return Some(Dialect::trial(separator, &CardSeparator::BlankLine));
    }

    // Or else the front is on one line and the back on the next.
    let splits_a_front = |sides: &Separator| {
        let fronts = paragraphs.iter().filter_map(|lines| lines.first());
        2 * fronts.filter(|f| sides.occurs_in(f)).count() >= paragraphs.len()
    };
    let is_pair = |lines: &Vec<&str>| match lines[..] {
        [front, back] => {
            let are_items = Marker::starting(front).and(Marker::starting(back)).is_some();
            !are_items && !shape::is_sure_title(front)
        }
        _ => false,
    };
    let in_pairs = paragraphs.iter().all(is_pair);
    (in_pairs && !candidates.iter().any(splits_a_front))
        .then(|| Dialect::trial(&Separator::line_break(), &CardSeparator::BlankLine))
}
