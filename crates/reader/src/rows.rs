//! Splits text into rows of cells, without copying it.
//!
//! This is RFC 4180 plus what CSV libraries leave out and typed lists need: separators of any
//! length, spaces around quotes, and a stray quote that stays text and swallows nothing.

use std::borrow::Cow;
use std::ops::Range;

use crate::dialect::Dialect;
use crate::separator::{CardSeparator, Separator, is_pair, typed_mark};
use crate::{marker, shape, start_of};

/// The last column takes the rest of a wider row.
pub const MAX_COLUMNS: usize = 64;

const SAMPLE_LINES: usize = 60;
/// A sample ends with the line that crosses this many bytes. A quoted cell is taken whole, up to the
/// second figure, and counts for nothing.
const SAMPLE_BYTES: usize = 6 * 1024;
const LONGEST_SAMPLE: usize = 128 * 1024;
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
        let (text, line) = (self.text, self.first_line);
        Rows { body: self, text, dialect, may_end_cell, titles, at: 0, line }
    }

    /// Its first lines, to try readings on.
    pub fn sampled(self) -> Self {
        let (mut end, mut lines, mut bytes, mut is_quoted) = (0, 0, 0, false);
        for line in start_of(self.text, LONGEST_SAMPLE).split_inclusive('\n') {
            let was_quoted = is_quoted;
            let has_quotes = was_quoted || opens_quoted_cell(line);
            is_quoted ^= has_quotes && line.matches('"').count() % 2 == 1;
            let taken = if has_quotes { line } else { start_of(line, SAMPLE_BYTES) };
            end += taken.len();
            if !was_quoted {
                bytes += if has_quotes { line.len().min(SAMPLE_BYTES / 8) } else { taken.len() };
                lines += usize::from(!line.trim().is_empty());
            }
            if !is_quoted && (lines >= SAMPLE_LINES || bytes >= SAMPLE_BYTES)
                || taken.len() < line.len()
            {
                break;
            }
        }
        // A quote that never closes is text.
        Self { text: start_of(self.text, if is_quoted { SAMPLE_BYTES } else { end }), ..self }
    }

    /// The lines that were plain text, or are Markdown's paragraphs and items.
    pub fn typed_lines(self) -> impl Iterator<Item = &'a str> {
        let lines = self.text.lines().zip(self.first_line..);
        lines.filter(move |&(_, number)| self.origin(number) == Origin::Text).map(|(line, _)| line)
    }

    fn origin(self, line: usize) -> Origin {
        self.origins.get(line.wrapping_sub(1)).copied().unwrap_or_default()
    }
}

pub fn opens_quoted_cell(line: &str) -> bool {
    line.contains('"')
        && (line.starts_with('"') || [",\"", ";\"", "\t\""].iter().any(|it| line.contains(it)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quotes {
    Absent,
    Closed,
    /// The cell starts with a quote but doesn't end with its match, so the quote is text.
    Stray,
}

#[derive(Clone)]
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

#[derive(Clone, Default)]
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
    pub is_indented: bool,
    /// It lacks the separator of the other rows, and was split at a hyphen or another mark.
    pub is_split_otherwise: bool,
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
        let offset = |raw: &str| raw.as_ptr().addr() - self.raw.as_ptr().addr();
        let cell = |raw| Cell { raw, quotes: Quotes::Absent, offset: offset(raw) };
        self.cells = pieces.map(cell).collect();
    }

    /// For `cat: gato`, `cat-gato` or `cat -gato` among lines like `dog - perro`.
    fn split_otherwise(&mut self, separator: &Separator) {
        let text = marker::without(self.raw).trim();
        let hyphens = || {
            let found = text.match_indices(['-', '–']).filter(|_| *separator == Separator::Dash);
            found.filter(|&(at, _)| at > 0).map(|(at, mark)| at..at + mark.len())
        };
        let is_spaced =
            |at: &Range<usize>| text[..at.start].ends_with(' ') || text[at.end..].starts_with(' ');
        let is_sentence = shape::is_sentence(text);
        let only = hyphens().next().filter(|_| hyphens().nth(1).is_none() && !is_sentence);
        let other = typed_mark(text).filter(|_| is_pair(text) && !is_sentence);
        if let Some(at) = other.or(hyphens().find(is_spaced)).or(only)
            && at.end < text.len()
            && !shape::is_sure_title(self.raw)
        {
            let start = self.raw.trim_end().len() - text.len();
            self.split([&self.raw[..start + at.start], &self.raw[start + at.end..]].into_iter());
            self.is_split_otherwise = true;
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
            if row.origin == Origin::TableHead || !row.first.is_empty() {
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
        let (at, line) = (self.at, self.line);
        self.skip_blank_start();
        let is_text = self.body.origin(self.line) == Origin::Text;
        let (back_start, back) = (self.at, self.read_line());
        if titles == 0 && is_text && !back.trim().is_empty() && !shape::takes_no_turn(back) {
            row.raw = &self.text[start..back_start + back.len()];
            row.split([front, back].into_iter());
        } else {
            (self.at, self.line) = (at, line);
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
        let end = loop {
            let offset = self.at - start;
            let (raw, quotes, end) = self.read_cell(row.cells.len() + 1 < MAX_COLUMNS);
            row.cells.push(Cell { raw, quotes, offset });
            match end {
                CellEnd::Separator(length) => self.at += length,
                CellEnd::Row(length) => break self.at + length,
            }
        };
        let (above, below) = (&self.text[..start], &self.text[self.at..]);
        let edges = [above.trim_end_matches([' ', '\t']).chars().next_back(), below.chars().next()];
        row.shares_line = self.dialect.card_separator == CardSeparator::Commas
            && edges.iter().flatten().any(|&beside| beside != '\n');
        row.raw = &self.text[start..self.at];
        row.is_indented = row.raw.starts_with('\t') || above.ends_with(' ');
        self.line += self.text[start..end].matches('\n').count();
        self.at = end;
        if self.dialect.separator.is_typed() && row.cells.len() == 1 {
            row.split_otherwise(&self.dialect.separator);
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
        let whole = self.text;
        let mut closing = inside + whole[inside..].find('"')?;
        while whole[closing..].starts_with("\"\"") {
            closing += 2 + whole[closing + 2..].find('"')?;
        }
        let after = closing + 1;
        let (at, end) = (after..=after + self.padding(after))
            .find_map(|at| Some((at, self.cell_end(inside, at, may_split)?)))?;
        self.at = at;
        Some((&self.text[inside..closing], end))
    }

    fn padding(&self, from: usize) -> usize {
        if self.dialect.separator.first_bytes().starts_with(b" ") {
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
}
