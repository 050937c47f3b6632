//! Cards whose every line has a label, as in `Word: cat` above `Meaning: a pet`. Split at the colon
//! they would have fronts that are all alike, so each run of labels is a row and each label a column.

use indexmap::IndexMap;

use crate::markdown::HEADING_MARK;
use crate::marker;
use crate::rows::{Body, MAX_COLUMNS};
use crate::shape::count_words;
use crate::table::Table;

/// The label, less any number as in `Q3`, and what follows it.
fn labelled(line: &str) -> Option<(&str, &str)> {
    let dotted = line
        .split_once(". ")
        .filter(|it| ["Q", "A"].contains(&it.0.trim_end_matches(char::is_numeric)));
    let (label, text) = dotted.or(marker::without(line).split_once([':', '：']))?;
    let label = label.trim().trim_end_matches(char::is_numeric).trim_end();
    (label.starts_with(char::is_alphabetic) && count_words(label) <= 3 && !text.trim().is_empty())
        .then_some((label, text))
}

/// `None` unless a few labels, over and over, start at least half of the lines.
pub fn table<'a>(body: Body<'a>) -> Option<Table> {
    let sample = Vec::from_iter(body.sampled().text.lines().filter(|line| !line.trim().is_empty()));
    let mut labels = IndexMap::<&str, usize>::new();
    for (label, _) in sample.iter().filter_map(|line| labelled(line)) {
        *labels.entry(label).or_default() += 1;
    }
    let most = labels.values().copied().max()?;
    labels.retain(|_, count| *count >= 2 && 4 * *count >= most);
    labels.truncate(MAX_COLUMNS - 2);
    let field = |line: &'a str| {
        labelled(line).and_then(|(it, text)| Some((labels.get_index_of(it)?, text)))
    };
    let opens = |line: &&'a str| field(line).is_some_and(|(column, _)| column == 0);
    // The term may be a line of its own, above its labels.
    let terms = sample.windows(2).filter(|it| field(it[0]).is_none() && opens(&it[1])).count();
    let has_terms = 10 * terms >= 9 * labels.first()?.1;
    let is_spread = 2 * labels.values().sum::<usize>() + 2 >= sample.len();
    if !is_spread || labels.len() + usize::from(has_terms) < 2 {
        return None;
    }

    let width = labels.len() + usize::from(has_terms);
    let mut rows = Vec::<(usize, Vec<&str>)>::new();
    for (line, number) in body.text.lines().zip(body.first_line..) {
        let own = line.strip_prefix(HEADING_MARK).unwrap_or(marker::without(line));
        let (column, text) =
            field(line).map_or((0, own), |(at, it)| (at + width - labels.len(), it));
        match rows.last_mut().filter(|(_, cells)| column > 0 && cells[column].is_empty()) {
            _ if text.trim().is_empty() => continue,
            Some((_, cells)) => cells[column] = text,
            None => {
                let cells = (0..width).map(|at| if at == column { text } else { "" });
                rows.push((number, cells.collect()));
            }
        }
    }
    Some(Table::of_lines(
        has_terms.then_some("front").into_iter().chain(labels.keys().copied()),
        rows,
    ))
}
