//! Measures how well a dialect fits the sample.

use super::Dialect;
use super::candidates::is_weak;
use crate::marker::{self, Marker};
use crate::rows::{Body, Origin, Quotes, Row};
use crate::separator::{CardSeparator, Separator, repeated};
use crate::shape;

pub struct Fit {
    pub dialect: Dialect,
    pub rows: usize,
    pub split_rows: usize,
    /// The lines that the sampled rows start on, from the first to the last.
    pub lines: usize,
    pub evidence: usize,
    /// The split rows differ in their number of cells.
    pub is_ragged: bool,
}

impl Fit {
    pub fn measure(body: Body<'_>, separator: &Separator, cards: &CardSeparator) -> Self {
        let dialect = Dialect::trial(separator, cards);
        let mut sample = body.sample(&dialect);
        let lines = sample.last().map_or(0, |row| row.line + 1 - body.first_line);
        keep_likely_cards(&mut sample, separator);
        // A hyphen stands for the dash only where enough lines have a real one.
        let dashes = sample.iter().filter(|row| !row.is_lone && !row.is_split_at_hyphen).count();
        let trusts_hyphens = dashes >= 2 || dashes == 1 && sample.len() <= 4;
        // A spreadsheet separates empty cells too, but in `- cat` the hyphen is a bullet.
        let has_sides = |row: &Row<'_>| !row.is_lone && !row.cells[0].is_blank();
        let is_indent = *separator == Separator::Tab && sample.iter().all(|row| row.is_lone);
        let is_split = |row: &&Row<'_>| {
            has_sides(row) && (trusts_hyphens || !row.is_split_at_hyphen)
                || separator.makes_tables() && row.cells.len() > 1 && !is_indent
        };
        let split = || sample.iter().filter(is_split);
        let widths = || split().map(|row| row.cells.len());
        Self {
            rows: sample.len(),
            split_rows: split().count(),
            lines,
            is_ragged: widths().min() != widths().max(),
            evidence: split().map(|row| evidence(separator, row)).sum(),
            dialect,
        }
    }

    pub fn percent_split(&self) -> usize {
        100 * self.split_rows / self.rows.max(1)
    }

    pub fn is_plausible(&self) -> bool {
        if is_weak(&self.dialect.separator) {
            self.split_rows >= 2 && self.percent_split() >= 80
        } else if self.dialect.separator == Separator::Tab {
            self.percent_split() >= 25
        } else {
            self.percent_split() >= 50
        }
    }
}

/// A document's headings and prose say nothing of how its cards are written.
fn keep_likely_cards(sample: &mut Vec<Row<'_>>, separator: &Separator) {
    sample.retain(|row| row.origin == Origin::Text);
    let is_title = |row: &Row<'_>| shape::is_sure_title(row.raw);
    if 3 * sample.iter().filter(|row| is_title(row)).count() <= 2 * sample.len() {
        sample.retain(|row| !is_title(row));
    }
    let is_capital = |row: &Row<'_>| marker::without(row.first).starts_with(char::is_uppercase);
    let heads_cards = |at: usize| {
        sample.get(at + 1).is_some_and(|next| {
            let row = &sample[at];
            row.is_lone
                && is_capital(row)
                && !next.is_lone
                && (at == 0 || row.follows_gap || !is_capital(next))
        })
    };
    let mut headings = (0..sample.len()).map(heads_cards).collect::<Vec<_>>().into_iter();
    if sample.iter().filter(|row| !row.is_lone).count() >= 2 {
        sample.retain(|_| headings.next() == Some(false));
    }
    let styles = marker::list_styles(sample.iter().map(|row| row.raw));
    if !styles.is_empty() {
        sample.retain(|row| Marker::starting(row.raw).is_some_and(|m| styles.contains(&m.style)));
    }
    let is_pair = |row: &&Row<'_>| {
        !row.is_lone && shape::count_words(row.first) <= 3 && !shape::is_sentence(row.raw)
    };
    if !is_weak(separator) && sample.iter().filter(is_pair).count() >= 3 {
        sample.retain(|row| !(row.is_lone && shape::is_sentence(row.raw)));
    }
}

/// As in `cat⇥, gato` or `cat:⇥gato`, where the tab only lines up the real separator.
fn is_alignment(row: &Row<'_>) -> bool {
    let mut cells = row.filled().map(|(_, cell)| cell.raw.trim());
    let (first, second) = (cells.next().unwrap_or(""), cells.next().unwrap_or(""));
    let is_last = cells.next().is_none();
    let leads = |mark: &&str| {
        second.strip_prefix(*mark).is_some_and(|rest| match rest {
            "" => !is_last,
            _ => is_last && (rest.starts_with(' ') || *mark == "," || *mark == ";"),
        })
    };
    [",", ";", ":", "-", "–", "=", "|"].iter().any(leads)
        || is_last
            && first.len() > 1
            && !first.contains('&')
            && [",", ";", ":", " -"].iter().any(|mark| first.ends_with(mark))
}

/// How strongly one split row speaks for a separator: the less it looks like prose, the more.
fn evidence(separator: &Separator, row: &Row<'_>) -> usize {
    let [first, second, ..] = row.cells.as_slice() else {
        return 0;
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let quoted = first.quotes == Quotes::Closed || second.quotes == Quotes::Closed;
    let in_number = first.raw.ends_with(is_digit) && second.raw.starts_with(is_digit);
    let in_prose = !quoted && (in_number || second.raw.starts_with(' '));
    let sides = row.filled().count() - usize::from(marker::is_marker(first.raw));
    match separator {
        // The separator only pads the row, or follows a list's number.
        _ if sides < 2 => 2,
        Separator::Tab if is_alignment(row) => 1,
        Separator::Tab => 30,
        _ if first.quotes == Quotes::Closed && second.quotes == Quotes::Closed => 20,
        Separator::Pipe => 10,
        Separator::Semicolon if !in_prose => 9,
        Separator::Comma if !in_prose => 8,
        _ if is_weak(separator) || row.is_split_at_hyphen => 1,
        // Unlike a gap to fill, a pause or an empty column, `/////` is there only to separate.
        Separator::Literal(mark)
            if mark.len() >= 3 && repeated(mark).is_some_and(|c| !"_.;|".contains(c)) =>
        {
            12
        }
        Separator::Dash | Separator::Literal(_) => 7,
        Separator::Colon => 6,
        Separator::Semicolon => 5,
        Separator::Comma => 4,
        Separator::Spaces | Separator::None => 0,
    }
}
