//! Cells whose places are already known: a sheet's, or those of JSON or of labelled records.

use crate::preamble::Preamble;
use crate::rows::Body;
use crate::separator::Separator;
use crate::source::Source;
use crate::{MAX_BYTES, ReadError, html};

/// A line for each row, with tabs between its cells.
#[derive(Default)]
pub struct Table {
    text: String,
    rows: usize,
    /// Set where the first row is known to be a header or not, and every other to be a card.
    pub header: Option<bool>,
    /// Whether its rows stand at the numbers of a file's lines, under a header at line 0.
    has_lines: bool,
}

impl Table {
    pub fn of_sheet(rows: &[Vec<String>]) -> Result<Table, ReadError> {
        let mut table = Table::default();
        for (row, number) in rows.iter().zip(1..) {
            table.put(number, row.iter().map(|cell| html::with_scripts(cell)));
        }
        if table.text.len() > MAX_BYTES { Err(ReadError::too_many_bytes()) } else { Ok(table) }
    }

    /// Each row has the number of the line that it began on.
    pub fn of_lines<T: AsRef<str>>(
        headings: impl Iterator<Item = T>,
        rows: Vec<(usize, Vec<T>)>,
    ) -> Table {
        let mut table = Table { header: Some(true), has_lines: true, ..Table::default() };
        table.put(1, headings);
        rows.into_iter().for_each(|(number, cells)| table.put(number + 1, cells));
        table
    }

    /// `number` counts from 1. Empty rows fill any gap above it.
    pub fn put(&mut self, number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        self.text.extend((self.rows + 1..number).map(|_| '\n'));
        self.rows = number.max(self.rows + 1);
        for (column, cell) in cells.into_iter().enumerate() {
            self.text.extend((column > 0).then_some('\t'));
            self.text.extend(cell.as_ref().chars().map(|c| if c < ' ' { ' ' } else { c }));
        }
        self.text.push('\n');
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn source(&self) -> Source<'_> {
        let mut preamble = Preamble { is_table: true, header: self.header, ..Preamble::default() };
        (preamble.separator, preamble.has_rows) = (Some(Separator::Tab), !self.has_lines);
        Source::new(Body::plain(&self.text, usize::from(!self.has_lines)), preamble)
    }
}
