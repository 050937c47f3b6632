//! The separators worth trying on a text.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Dialect;
use crate::rows::{Body, Cell, Quotes};
use crate::separator::{CardSeparator, Separator, repeated};
use crate::{cloze, start_of};

const LONG_CELL_BYTES: usize = 4 * 1024;
const WEAK_MARKS: [&str; 4] = ["-", "–", "/", "，"];

/// The separators that occur in the opening at all.
pub fn find(body: Body<'_>) -> Vec<Separator> {
    use Separator::{Colon, Comma, Dash, Literal, Pipe, Semicolon, Spaces, Tab};
    let opening = body.opening();
    let mut all = vec![Tab, Pipe, Semicolon, Comma];
    // The colons of `{{c1::…}}` separate nothing.
    if !cloze::has_deletion(opening) {
        all.extend(custom_marks(opening).map(|mark| Literal(mark.into())));
        all.extend([Dash, Colon, Spaces]);
        all.extend(WEAK_MARKS.map(|mark| Literal(mark.into())));
    }
    all.retain(|separator| separator.occurs_in(opening));
    all
}

/// The separator beside a quoted cell so long that the opening shows little else.
pub fn beside_long_cell(body: Body<'_>) -> Option<Separator> {
    use Separator::{Comma, Pipe, Semicolon, Tab};
    let is_long =
        |cell: &Cell<'_>| cell.quotes == Quotes::Closed && cell.raw.len() > LONG_CELL_BYTES;
    let fits = |separator: &Separator| {
        let sample = body.sample(&Dialect::trial(separator, &CardSeparator::Newline));
        sample.iter().any(|row| row.cells.len() > 1 && row.cells.iter().any(is_long))
    };
    let may_have_one = body.text.len() > LONG_CELL_BYTES && body.opening().contains('"');
    [Tab, Semicolon, Comma, Pipe].into_iter().filter(|_| may_have_one).find(fits)
}

/// The two commonest runs of symbols, such as `=`, `->` or `###`.
pub fn custom_marks(text: &str) -> impl Iterator<Item = &str> {
    let is_symbol = |c: char| "=→~#$%*+@^_|:;>-/\\&<".contains(c);
    let is_mark = |run: &&str| {
        matches!(*run, "=" | "→" | "~")
            || repeated(run).is_some()
            || (2..=10).contains(&run.len())
                && !run.contains(['/', '\\', '&'])
                && !run.contains("><")
    };
    let dots = text.split(|c| c != '.').filter(|run| run.len() >= 4);
    // Long runs of one symbol count together, as the shortest of them.
    let mut counts = BTreeMap::<&str, (&str, usize)>::new();
    for run in text.split(|c| !is_symbol(c)).filter(is_mark).chain(dots) {
        let start = |bytes| if repeated(run).is_some() { start_of(run, bytes) } else { run };
        let (shortest, count) = counts.entry(start(3)).or_insert((start(10), 0));
        (*shortest, *count) = (start(10).min(shortest), *count + 1);
    }
    let mut marks: Vec<_> = counts.into_values().collect();
    marks.sort_by_key(|&(_, count)| Reverse(count));
    marks.into_iter().take(2).map(|(mark, _)| mark)
}

/// Marks that are more often part of a side than a separator, as in `yo-yo` and `he/she`.
pub fn is_weak(separator: &Separator) -> bool {
    match separator {
        Separator::Literal(text) => WEAK_MARKS.contains(&text.as_str()),
        other => *other == Separator::Spaces,
    }
}
