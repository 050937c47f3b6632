//! Turns rows into cards or skipped lines, and holds the deck to its limits.

use std::borrow::Cow;

use crate::dialect::{Dialect, may_hide_cards};
use crate::layout::Layout;
use crate::preamble::Preamble;
use crate::rows::{Quotes, Row};
use crate::separator::Separator;
use crate::{Card, MAX_BYTES, MAX_CARDS, ReadError, Skipped};
use crate::{cloze, download, html, numbering, side};

/// Cloze notes repeat their text on each card, so a small file could make a huge deck.
/// Decoding alone at most triples a file.
const MAX_TEXT_BYTES: usize = 3 * MAX_BYTES;

/// What a row can show that calls for a warning. Only the first such row is named.
#[derive(Default)]
struct Doubts {
    /// The line and the column.
    unused_text: Option<(usize, usize)>,
    extra_separator: Option<usize>,
    tab_in_word: Option<usize>,
    stray_quote: Option<usize>,
    hidden_cards: Option<usize>,
}

pub struct Collector<'a> {
    dialect: &'a Dialect,
    layout: &'a Layout,
    preamble: &'a Preamble<'a>,
    damaged: bool,
    cards: Vec<Card>,
    skipped: Vec<Skipped>,
    text_bytes: usize,
    doubts: Doubts,
}

impl<'a> Collector<'a> {
    pub fn new(
        dialect: &'a Dialect,
        layout: &'a Layout,
        preamble: &'a Preamble<'a>,
        damaged: bool,
    ) -> Self {
        let comment = |&line| Skipped {
            line,
            reason: "It starts with #, so it was taken for a comment.".into(),
        };
        Self {
            dialect,
            layout,
            preamble,
            damaged,
            cards: Vec::new(),
            skipped: preamble.comment_lines.iter().map(comment).collect(),
            text_bytes: 0,
            doubts: Doubts::default(),
        }
    }

    /// `index` counts the rows that aren't blank, from 0.
    pub fn add(&mut self, index: usize, row: &Row<'_>) -> Result<(), ReadError> {
        let outcome = if index < self.layout.title_rows {
            Err("It stands above the cards and isn't one, so it was taken for a title.".into())
        } else if index == self.layout.title_rows && self.layout.header {
            Ok(())
        } else {
            self.note_doubts(row);
            self.add_cards(row)
        };
        if let Err(reason) = outcome {
            let line = row.line;
            self.skipped.push(Skipped { line, reason });
        }
        self.check_limits()
    }

    pub fn finish(self, warnings: &mut Vec<String>) -> (Vec<Card>, Vec<Skipped>) {
        let Doubts { unused_text, extra_separator, tab_in_word, stray_quote, hidden_cards } =
            self.doubts;
        if let Some((line, column)) = unused_text {
            warnings.push(format!(
                "Column {} has text that is on no card, first on line {line}. If it is a side, \
                 choose it as the front or the back.",
                column + 1
            ));
        }
        if let Some(line) = extra_separator {
            warnings.push(format!(
                "Some cards have an extra {}, first on line {line}. It was kept as text, with all \
                 that follows it.",
                self.dialect.separator.describe()
            ));
        }
        if let Some(line) = tab_in_word {
            warnings.push(format!(
                "Line {line} has a tab, which was read as a space. If it separates a word from \
                 its clue, choose it as the separator."
            ));
        }
        if let Some(line) = stray_quote {
            warnings.push(format!(
                "On line {line}, a quotation mark starts a side but doesn't wrap it, so it was \
                 kept as text."
            ));
        }
        if let Some(line) = hidden_cards {
            warnings.push(format!(
                "Quotation marks join line {line} and what follows into one card. If those are \
                 several cards, turn quotes off."
            ));
        }
        if self.cards.is_empty() && self.skipped.is_empty() {
            warnings.push("There are no cards here. Put one word or one card on each line.".into());
        }
        (self.cards, self.skipped)
    }

    /// Fails with the reason to skip the row.
    fn add_cards(&mut self, row: &Row<'_>) -> Result<(), String> {
        let front = self.side(row, self.layout.front, "front")?;
        if !self.preamble.is_download && cloze::has_deletion(&front) {
            return self.add_cloze(&front);
        }
        let back = match self.layout.back {
            Some(_) if row.cells.len() == 1 => return Err(self.missing_separator()),
            Some(column) => self.side(row, column, "back")?,
            None => String::new(),
        };
        self.push(Card { front, back });
        Ok(())
    }

    fn add_cloze(&mut self, note: &str) -> Result<(), String> {
        let mut cards = cloze::cards(note).ok_or("A cloze deletion has no closing }}.")?;
        let deletions = cards.len();
        cards.retain(|card| !card.back.is_empty());
        let all_have_text = cards.len() == deletions;
        for mut card in cards {
            if self.layout.back.is_none() {
                card.front = std::mem::take(&mut card.back);
            }
            self.push(card);
        }
        if all_have_text {
            Ok(())
        } else {
            Err("A cloze deletion has no text, so it gave no card.".into())
        }
    }

    fn push(&mut self, mut card: Card) {
        if self.layout.swap {
            std::mem::swap(&mut card.front, &mut card.back);
        }
        self.text_bytes += card.front.len() + card.back.len();
        self.cards.push(card);
    }

    fn side(&self, row: &Row<'_>, column: usize, name: &str) -> Result<String, String> {
        let cell = (self.overflow(row, column)).map_or_else(|| row.text(column), Cow::Borrowed);
        let mut source = cell.as_ref();
        if self.preamble.is_download {
            source = download::without_formula_guard(source);
        } else if self.layout.numbered && column == 0 {
            source = numbering::strip_marker(source).unwrap_or(source);
        }
        let text =
            if self.layout.html { side::tidy(&html::to_text(source)) } else { side::tidy(source) };

        let fault = if text.is_empty() && html::has_picture_or_sound(source) {
            "has only an image or a sound"
        } else if text.is_empty() {
            "is empty"
        } else if side::is_too_long(&text) {
            "is longer than 1,000 characters"
        } else if self.damaged && text.contains(char::REPLACEMENT_CHARACTER) {
            "has characters that can't be read in this encoding"
        } else {
            return Ok(text);
        };
        Err(format!("The {name} {fault}."))
    }

    /// The whole of an open-ended side, if separators in its text split it into several cells.
    fn overflow<'r>(&self, row: &Row<'r>, column: usize) -> Option<&'r str> {
        if self.layout.open_ended != Some(column) || row.cells.len() <= column + 1 {
            return None;
        }
        let rest = row.rest_from(column)?.trim_end();
        // Spreadsheets pad rows with empty cells; people don't.
        let is_padding = self.dialect.separator.makes_tables()
            && row.filled().all(|(filled, _)| filled <= column);
        (!is_padding && rest.len() > row.cells[column].raw.len()).then_some(rest)
    }

    fn missing_separator(&self) -> String {
        match &self.dialect.separator {
            Separator::None => "The back is empty.".into(),
            separator => format!("It has no {} between a front and a back.", separator.describe()),
        }
    }

    fn note_doubts(&mut self, row: &Row<'_>) {
        let layout = self.layout;
        let overflowing = (layout.open_ended).filter(|&side| self.overflow(row, side).is_some());
        let from_program = self.preamble.is_from_program();
        let doubts = &mut self.doubts;
        if overflowing.is_some() {
            doubts.extra_separator.get_or_insert(row.line);
        }
        if self.dialect.separator == Separator::None && row.raw.trim().contains('\t') {
            doubts.tab_in_word.get_or_insert(row.line);
        }
        for (column, cell) in row.filled() {
            let is_accounted_for = column == layout.front
                || Some(column) == layout.back
                || overflowing.is_some_and(|side| column > side)
                || layout.extras.contains(&column);
            if !is_accounted_for {
                doubts.unused_text.get_or_insert((row.line, column));
            }
            if cell.quotes == Quotes::Stray {
                doubts.stray_quote.get_or_insert(row.line);
            }
            if !from_program && may_hide_cards(cell, &self.dialect.separator) {
                doubts.hidden_cards.get_or_insert(row.line);
            }
        }
    }

    fn check_limits(&self) -> Result<(), ReadError> {
        if self.cards.len() > MAX_CARDS {
            return Err(ReadError::TooLarge(
                "This file has more than 10,000 cards. Split it into smaller decks.".into(),
            ));
        }
        if self.text_bytes > MAX_TEXT_BYTES {
            return Err(ReadError::TooLarge(
                "These cards add up to more than 6 MiB of text. Split them into smaller decks."
                    .into(),
            ));
        }
        if let Some(Skipped { line, reason }) = self.skipped.get(MAX_CARDS) {
            return Err(ReadError::Unreadable(format!(
                "More than 10,000 lines of this file aren't cards. Check that it is the right file \
                 and the right separator. For example, line {line}: {reason}"
            )));
        }
        Ok(())
    }
}
