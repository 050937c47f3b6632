//! Splits text into rows of cells, without copying it.
//!
//! This is RFC 4180 plus what CSV libraries leave out and typed lists need: separators of any
//! length, spaces around quotes, and a stray quote that stays text and swallows nothing.

use std::borrow::Cow;

use crate::dialect::Dialect;

use crate::separator::{CardSeparator, Separator};
use crate::{marker, shape, start_of};

/// The last column takes the rest of a wider row.
pub const MAX_COLUMNS: usize = 64;

const SAMPLE_ROWS: usize = 100;
/// A sample ends with the row that crosses this many bytes, or in mid-row at four times as many.
/// A quoted cell is taken whole, and counts for little.
const SAMPLE_BYTES: usize = 8 * 1024;
/// The most spaces between a separator and a quote.
const MAX_PADDING: usize = 8;

/// What a line was in Markdown. All lines of other files are text.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Origin {
    #[default]
    Text,
    Heading,
    Prose,
    TableHead,
    TableRow,
}

/// The part of a file that holds its cards.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub text: &'a str,
    pub first_line: usize,
    /// For each line of the file, or none.
    pub origins: &'a [Origin],
}

impl<'a> Body<'a> {
    pub fn plain(text: &'a str, first_line: usize) -> Self {
        Self { text, first_line, origins: &[] }
    }

    /// Every row that isn't blank.
    pub fn rows<'d>(self, dialect: &'d Dialect) -> Rows<'a, 'd> {
        let mut may_end_cell = [false; 256];
        let sides = dialect.separator.first_bytes();
        for &byte in sides.iter().chain(dialect.card_separator.first_bytes()) {
            may_end_cell[usize::from(byte)] = true;
        }
        let titles = dialect.alternates().then_some(dialect.titles);
        Rows {
            body: self,
            text: self.text,
            dialect,
            may_end_cell,
            titles,
            at: 0,
            line: self.first_line,
        }
    }

    /// The first rows, to guess from.
    pub fn sample(self, dialect: &Dialect) -> Vec<Row<'a>> {
        let mut rows = Rows { text: start_of(self.text, 4 * SAMPLE_BYTES), ..self.rows(dialect) };
        let (mut sample, mut bytes) = (Vec::new(), 0);
        while sample.len() < SAMPLE_ROWS && bytes < SAMPLE_BYTES {
            let Some(row) = rows.next() else { break };
            bytes += row.raw.len().min(SAMPLE_BYTES / 8);
            sample.push(row);
        }
        sample
    }

    /// The opening's lines that were plain text, or are Markdown's paragraphs and items.
    pub fn typed_lines(self) -> impl Iterator<Item = &'a str> {
        let lines = self.opening().lines().zip(self.first_line..);
        lines.filter(move |&(_, number)| self.origin(number) == Origin::Text).map(|(line, _)| line)
    }

    fn origin(self, line: usize) -> Origin {
        self.origins.get(line - 1).copied().unwrap_or_default()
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

#[derive(Default)]
pub struct Row<'a> {
    pub line: usize,
    /// The row as it stands in the file.
    pub raw: &'a str,
    pub cells: Vec<Cell<'a>>,
    pub origin: Origin,
    /// The first cell that isn't blank, trimmed.
    pub first: &'a str,
    /// No other cell has text.
    pub is_lone: bool,
    /// A blank line or row stands above it.
    pub follows_gap: bool,
    /// It is one of several words on its line.
    pub shares_line: bool,
    /// It lacks the dash of the other rows, and was split at a hyphen.
    pub is_split_at_hyphen: bool,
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

    fn split(&mut self, pieces: impl Iterator<Item = &'a str>) {
        let start = self.raw.as_ptr().addr();
        let cell = |raw: &'a str| Cell {
            raw,
            quotes: Quotes::Absent,
            offset: raw.as_ptr().addr() - start,
        };
        self.cells.clear();
        self.cells.extend(pieces.map(cell));
    }

    /// For `cat-gato` or `cat -gato` among lines like `dog - perro`.
    fn split_at_hyphen(&mut self) {
        let text = marker::without(self.raw).trim();
        let marks = || text.match_indices(['-', '–']).filter(|&(at, _)| at > 0);
        let is_spaced = |&(at, mark): &(usize, &str)| {
            text[..at].ends_with(' ') || text[at + mark.len()..].starts_with(' ')
        };
        let only = marks().next().filter(|_| marks().nth(1).is_none() && !shape::is_sentence(text));
        if let Some((at, mark)) = marks().find(is_spaced).or(only)
            && at + mark.len() < text.len()
            && !shape::is_sure_title(self.raw)
        {
            let end = self.raw.trim_end().len() - text.len() + at;
            self.split([&self.raw[..end], &self.raw[end + mark.len()..]].into_iter());
            self.is_split_at_hyphen = true;
        }
    }
}

/// What follows a cell, with its length in bytes.
enum CellEnd {
    Separator(usize),
    Row(usize),
}

pub struct Rows<'a, 'd> {
    body: Body<'a>,
    /// As much of the body as may be read.
    text: &'a str,
    dialect: &'d Dialect,
    /// By byte value, so that the scan passes over ordinary text at one look-up a byte.
    may_end_cell: [bool; 256],
    /// Where fronts and backs are on alternate lines, the lines still to come above the first.
    titles: Option<usize>,
    at: usize,
    line: usize,
}

impl<'a> Iterator for Rows<'a, '_> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let (mut row, next_line) = (Row::default(), self.line);
        loop {
            self.skip_blank_start();
            if self.at == self.text.len() {
                return None;
            }
            (row.line, row.origin) = (self.line, self.body.origin(self.line));
            row.follows_gap = self.line > next_line;
            match (row.origin, self.titles) {
                (Origin::Text, None) => self.read_into(&mut row),
                (Origin::Text, Some(titles)) => self.read_two_lines(&mut row, titles),
                (origin, _) => {
                    let is_table = matches!(origin, Origin::TableHead | Origin::TableRow);
                    row.raw = self.read_line();
                    row.split(row.raw.splitn(if is_table { MAX_COLUMNS } else { 1 }, '\t'));
                }
            }
            (row.first, row.is_lone) = {
                let mut filled = row.filled();
                (filled.next().map_or("", |(_, cell)| cell.raw.trim()), filled.next().is_none())
            };
            if row.origin == Origin::TableHead || !row.first.is_empty() && !self.is_table_rule(&row)
            {
                return Some(row);
            }
        }
    }
}

impl<'a> Rows<'a, '_> {
    fn read_line(&mut self) -> &'a str {
        let line = self.text[self.at..].split('\n').next().unwrap_or_default();
        self.at = self.text.len().min(self.at + line.len() + 1);
        self.line += 1;
        line
    }

    fn read_two_lines(&mut self, row: &mut Row<'a>, titles: usize) {
        let start = self.at;
        let front = self.read_line();
        row.raw = front;
        row.split([front].into_iter());
        if front.trim().is_empty() || shape::takes_no_turn(front) {
            return;
        }
        self.titles = Some(titles.saturating_sub(1));
        while titles == 0
            && self.at < self.text.len()
            && self.body.origin(self.line) == Origin::Text
        {
            let (at, line) = (self.at, self.line);
            let back = self.read_line();
            if shape::takes_no_turn(back) {
                (self.at, self.line) = (at, line);
                return;
            }
            if !back.trim().is_empty() {
                row.raw = &self.text[start..at + back.len()];
                return row.split([front, back].into_iter());
            }
        }
    }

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
                    row.shares_line = self.dialect.card_separator == CardSeparator::Commas
                        && !self.is_whole_line(start);
                    self.at += length;
                    self.line += count_newlines(&self.text[start..self.at]);
                    if self.dialect.separator == Separator::Dash
                        && row.cells.len() == 1
                        && quotes != Quotes::Closed
                    {
                        row.split_at_hyphen();
                    }
                    return;
                }
            }
        }
    }

    fn is_whole_line(&self, start: usize) -> bool {
        let before = self.text[..start].trim_end_matches(' ').bytes().next_back();
        [before, self.text.as_bytes().get(self.at).copied()]
            .iter()
            .flatten()
            .all(|&byte| byte == b'\n')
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
        let whole = self.body.text;
        let mut closing = inside + whole[inside..].find('"')?;
        while whole[closing..].starts_with("\"\"") {
            closing += 2 + whole[closing + 2..].find('"')?;
        }
        if closing >= self.text.len() {
            self.text = start_of(whole, closing + 4 * SAMPLE_BYTES);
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
        let row = self.dialect.card_separator.length_at(before, rest, separator);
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
