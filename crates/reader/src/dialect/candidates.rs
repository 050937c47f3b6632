//! The separators worth trying on a text.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::cloze;
use crate::rows::Body;
use crate::separator::Separator;

const WEAK_MARKS: [&str; 3] = ["-", "/", "，"];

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

/// The two commonest runs of symbols, such as `=`, `->` or `###`.
pub fn custom_marks(text: &str) -> impl Iterator<Item = &str> {
    let is_symbol = |c: char| "=→~#$%*+@^_|:;>-".contains(c);
    let is_mark = |run: &&str| matches!(*run, "=" | "→" | "~") || (2..=10).contains(&run.len());
    let mut counts = BTreeMap::<&str, usize>::new();
    for run in text.split(|c| !is_symbol(c)).filter(is_mark) {
        *counts.entry(run).or_default() += 1;
    }
    let mut marks: Vec<_> = counts.into_iter().collect();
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
