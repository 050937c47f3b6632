//! Measures how well a dialect fits the sample.

use super::Dialect;
use super::candidates::is_weak;
use crate::numbering;
use crate::rows::{Body, Quotes, Row};
use crate::separator::{CardSeparator, Separator};

pub struct Fit {
    pub dialect: Dialect,
    pub rows: usize,
    pub split_rows: usize,
    /// The lines that the sampled rows start on, from the first to the last.
    pub lines: usize,
    pub evidence: usize,
}

impl Fit {
    pub fn measure(body: Body<'_>, separator: &Separator, cards: &CardSeparator) -> Self {
        let dialect = Dialect::trial(separator, cards);
        let sample = body.sample(&dialect);
        // A spreadsheet separates empty cells too, but in `- cat` the hyphen is a bullet.
        let has_sides = |row: &Row<'_>| row.filled().count() > 1 && !row.cells[0].is_blank();
        let is_split =
            |row: &&Row<'_>| has_sides(row) || separator.makes_tables() && row.cells.len() > 1;
        let split = || sample.iter().filter(is_split);
        Self {
            rows: sample.len(),
            split_rows: split().count(),
            lines: sample.last().map_or(0, |row| row.line + 1 - body.first_line),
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

/// How strongly one split row speaks for a separator: the less it looks like prose, the more.
fn evidence(separator: &Separator, row: &Row<'_>) -> usize {
    let [first, second, ..] = row.cells.as_slice() else {
        return 0;
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let quoted = first.quotes == Quotes::Closed || second.quotes == Quotes::Closed;
    let in_number = first.raw.ends_with(is_digit) && second.raw.starts_with(is_digit);
    let in_prose = !quoted && (in_number || second.raw.starts_with(' '));
    let sides = row.filled().count() - usize::from(numbering::is_marker(first.raw));
    match separator {
        // The separator only pads the row, or follows a list's number.
        _ if sides < 2 => 2,
        Separator::Tab => 30,
        _ if first.quotes == Quotes::Closed && second.quotes == Quotes::Closed => 20,
        Separator::Pipe => 10,
        Separator::Semicolon if !in_prose => 9,
        Separator::Comma if !in_prose => 8,
        _ if is_weak(separator) => 1,
        Separator::Dash | Separator::Literal(_) => 7,
        Separator::Colon => 6,
        Separator::Semicolon => 5,
        Separator::Comma => 4,
        Separator::Spaces | Separator::None => 0,
    }
}
