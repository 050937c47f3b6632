//! Splits text into rows of cells, without copying it.
//!
//! This is RFC 4180 plus what CSV libraries leave out and typed lists need: separators of any
//! length, spaces around quotes, and a stray quote that stays text and swallows nothing.

use std::borrow::Cow;

use crate::dialect::Dialect;
use crate::separator::Separator;
use crate::start_of;

/// The last column takes the rest of a wider row.
pub const MAX_COLUMNS: usize = 64;

const SAMPLE_ROWS: usize = 100;
/// A sample ends with the row that crosses this many bytes, or in mid-row at four times as many.
const SAMPLE_BYTES: usize = 8 * 1024;
/// The most spaces between a separator and a quote.
const MAX_PADDING: usize = 8;

/// The part of a file that holds its cards.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub text: &'a str,
    pub first_line: usize,
}

impl<'a> Body<'a> {
    /// Every row that isn't blank.
    pub fn rows<'d>(self, dialect: &'d Dialect) -> Rows<'a, 'd> {
        let mut may_end_cell = [false; 256];
        let sides = dialect.separator.first_bytes();
        for &byte in sides.iter().chain(dialect.card_separator.first_bytes()) {
            may_end_cell[usize::from(byte)] = true;
        }
        Rows { text: self.text, dialect, may_end_cell, at: 0, line: self.first_line }
    }

    /// The first rows, to guess from.
    pub fn sample(self, dialect: &Dialect) -> Vec<Row<'a>> {
        let text = start_of(self.text, 4 * SAMPLE_BYTES);
        let mut rows = Body { text, ..self }.rows(dialect);
        let mut sample = Vec::new();
        while sample.len() < SAMPLE_ROWS && rows.at < SAMPLE_BYTES {
            let Some(row) = rows.next() else { break };
            sample.push(row);
        }
        sample
    }

    /// The text of about one sample.
    pub fn opening(self) -> &'a str {
        start_of(self.text, SAMPLE_BYTES).trim_end()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quotes {
    Absent,
    Closed,
    /// The cell starts with a quote but doesn't end with its match, so the quote is text.
    Stray,
}

pub struct Cell<'a> {
    /// Without the enclosing quotes, but with inner ones still doubled.
    pub raw: &'a str,
    pub quotes: Quotes,
    /// Where the cell starts in its row's text.
    offset: usize,
}

impl<'a> Cell<'a> {
    pub fn is_blank(&self) -> bool {
        self.raw.trim_start().is_empty()
    }

    pub fn text(&self) -> Cow<'a, str> {
        if self.quotes == Quotes::Closed && self.raw.contains('"') {
            Cow::Owned(self.raw.replace("\"\"", "\""))
        } else {
            Cow::Borrowed(self.raw)
        }
    }
}

pub struct Row<'a> {
    pub line: usize,
    /// The row as it stands in the file.
    pub raw: &'a str,
    pub cells: Vec<Cell<'a>>,
}

impl<'a> Row<'a> {
    /// A cell's text, which is empty past the row's end.
    pub fn text(&self, column: usize) -> Cow<'a, str> {
        self.cells.get(column).map(Cell::text).unwrap_or_default()
    }

    /// The cells that aren't blank, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &Cell<'a>)> {
        self.cells.iter().enumerate().filter(|(_, c)| !c.is_blank())
    }

    /// The row from `column` on, separators included, unless quoting shows that they are real.
    pub fn rest_from(&self, column: usize) -> Option<&'a str> {
        let rest = self.cells.get(column..)?;
        let unquoted = rest.iter().all(|cell| cell.quotes != Quotes::Closed);
        self.raw.get(rest.first()?.offset..).filter(|_| unquoted)
    }

    pub fn has_gap_before(&self, next: &Row<'_>) -> bool {
        next.line > self.line + count_newlines(self.raw) + 1
    }
}

/// What follows a cell, with its length in bytes.
enum CellEnd {
    Separator(usize),
    Row(usize),
}

pub struct Rows<'a, 'd> {
    text: &'a str,
    dialect: &'d Dialect,
    /// By byte value, so that the scan passes over ordinary text at one look-up a byte.
    may_end_cell: [bool; 256],
    at: usize,
    line: usize,
}

impl<'a> Iterator for Rows<'a, '_> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let mut row = Row { line: 0, raw: "", cells: Vec::new() };
        loop {
            self.skip_blank_start();
            if self.at == self.text.len() {
                return None;
            }
            self.read_into(&mut row);
            if row.filled().next().is_some() && !self.is_table_rule(&row) {
                return Some(row);
            }
        }
    }
}

impl<'a> Rows<'a, '_> {
    fn skip_blank_start(&mut self) {
        let separator = &self.dialect.separator;
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b'\n') => self.line += 1,
                Some(b' ') if separator.length_at("", &self.text[self.at..]).is_none() => {}
                _ => return,
            }
            self.at += 1;
        }
    }

    fn read_into(&mut self, row: &mut Row<'a>) {
        let start = self.at;
        row.line = self.line;
        row.cells.clear();
        loop {
            let offset = self.at - start;
            let may_split = row.cells.len() + 1 < MAX_COLUMNS;
            let (raw, quotes, end) = self.read_cell(may_split);
            row.cells.push(Cell { raw, quotes, offset });
            match end {
                CellEnd::Separator(length) => self.at += length,
                CellEnd::Row(length) => {
                    row.raw = &self.text[start..self.at];
                    self.at += length;
                    self.line += count_newlines(&self.text[start..self.at]);
                    return;
                }
            }
        }
    }

    /// Reads a cell, and stops at what ends it.
    fn read_cell(&mut self, may_split: bool) -> (&'a str, Quotes, CellEnd) {
        let start = self.at;
        let mut quotes = Quotes::Absent;
        if let Some(inside) = self.opening_quote() {
            if let Some((raw, end)) = self.read_quoted(inside, may_split) {
                return (raw, Quotes::Closed, end);
            }
            quotes = Quotes::Stray;
        }
        loop {
            let rest = &self.text.as_bytes()[self.at..];
            let stop = rest.iter().position(|&b| self.may_end_cell[usize::from(b)]);
            self.at += stop.unwrap_or(rest.len());
            match self.cell_end(start, self.at, may_split) {
                Some(end) => return (&self.text[start..self.at], quotes, end),
                None => self.at += 1,
            }
        }
    }

    /// The position after the cell's opening quote, if it has one.
    fn opening_quote(&self) -> Option<usize> {
        let first = self.at + self.padding(self.at);
        (self.dialect.quotes && self.text.as_bytes().get(first) == Some(&b'"')).then_some(first + 1)
    }

    /// Failed attempts stay linear in total: each stops at the next cell that opens a quote.
    fn read_quoted(&mut self, inside: usize, may_split: bool) -> Option<(&'a str, CellEnd)> {
        let mut closing = inside + self.text[inside..].find('"')?;
        while self.text[closing..].starts_with("\"\"") {
            closing += 2 + self.text[closing + 2..].find('"')?;
        }
        let after = closing + 1;
        let (at, end) = (after..=after + self.padding(after))
            .find_map(|at| Some((at, self.cell_end(inside, at, may_split)?)))?;
        self.at = at;
        Some((&self.text[inside..closing], end))
    }

    fn padding(&self, from: usize) -> usize {
        if self.dialect.separator.first_bytes() == b" " {
            return 0;
        }
        let bytes = self.text[from..].bytes().take(MAX_PADDING);
        bytes.take_while(|&byte| byte == b' ').count()
    }

    /// Where both separators match, as `;` and `;;` can, the longer one counts.
    fn cell_end(&self, start: usize, at: usize, may_split: bool) -> Option<CellEnd> {
        let (before, rest) = (&self.text[start..at], &self.text[at..]);
        if rest.is_empty() {
            return Some(CellEnd::Row(0));
        }
        let separator = &self.dialect.separator;
        let cell = may_split.then(|| separator.length_at(before, rest)).flatten();
        let row = self.dialect.card_separator.length_at(rest, separator);
        if cell > row { cell.map(CellEnd::Separator) } else { row.map(CellEnd::Row) }
    }

    /// The `|---|---|` under a Markdown table's header.
    fn is_table_rule(&self, row: &Row<'_>) -> bool {
        self.dialect.separator == Separator::Pipe
            && row.raw.bytes().all(|byte| b"|-: ".contains(&byte))
            && row.raw.contains("---")
    }
}

fn count_newlines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
