//! Turns rows into cards or skipped lines, and holds the deck to its limits.

use crate::messages;
use message::Message;
use std::borrow::Cow;

use crate::columns::Columns;
use crate::dialect::Dialect;
use crate::doubts::{Doubt, Doubts};
use crate::guess::alternation;
use crate::layout::Layout;
use crate::marker::Marker;
use crate::preamble::Preamble;
use crate::rows::{Origin, Row};
use crate::sections::{Part, Sections};
use crate::separator::Separator;
use crate::side::{self, SideError};
use crate::{Card, MAX_CARDS, MAX_TEXT_BYTES, ReadError, Skipped};
use crate::{cloze, download, header, html, markdown, shape};

pub struct Collector<'a> {
    dialect: &'a Dialect,
    layout: &'a Layout,
    preamble: &'a Preamble<'a>,
    damaged: bool,
    sections: Sections<'a>,
    /// The columns of typed rows, and of the rows of the current Markdown table.
    typed: Columns,
    table: Columns,
    /// How many typed rows have passed.
    index: usize,
    /// The header's cells, to know it by when it is repeated.
    header: Vec<String>,
    group: Option<String>,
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
        let comment =
            |&(line, text)| Skipped::new(line, messages::skipped_comment(), text, ["", ""]);
        // `# Animals` is a heading too, unlike `# Saved: May 1`.
        let title = preamble.comments.last().map(|&(_, text)| text);
        let title =
            title.filter(|text| shape::fits_a_title(text) && !crate::separator::is_pair(text));
        let columns = &layout.columns;
        Self {
            dialect,
            layout,
            preamble,
            damaged,
            sections: Sections::new(&layout.habits, &dialect.separator, columns.back.is_some()),
            typed: layout.main_table.map_or_else(|| columns.clone(), |_| columns.of_typed_lines()),
            table: layout.main_table.map_or_else(|| columns.of_typed_lines(), |_| columns.clone()),
            index: 0,
            header: Vec::new(),
            group: title.and_then(shape::group_name),
            cards: Vec::new(),
            skipped: preamble.comments.iter().map(comment).collect(),
            text_bytes: 0,
            doubts: Doubts::default(),
        }
    }

    pub fn add(&mut self, row: &Row<'_>, next: Option<&Row<'_>>) -> Result<(), ReadError> {
        let outcome = match row.origin {
            Origin::Text => self.add_typed(row, next),
            Origin::TableHead => self.start_table(row),
            Origin::TableRow => self.add_cards(row, false),
            Origin::Prose => Err(messages::skipped_prose()),
            Origin::Heading => {
                self.start_group(row);
                Ok(())
            }
        };
        if let Err(reason) = outcome {
            self.skip(row, reason);
        }
        self.check_limits()
    }

    pub fn finish(self) -> (Vec<Card>, Vec<Skipped>, Doubts) {
        (self.cards, self.skipped, self.doubts)
    }

    /// Fails, like the others that take a row, with the reason to skip it.
    fn add_typed(&mut self, row: &Row<'_>, next: Option<&Row<'_>>) -> Result<(), Message> {
        let layout = self.layout;
        let is_first = self.index == layout.title_rows && layout.main_table.is_none();
        self.index += 1;
        if self.index <= layout.title_rows {
            if shape::fits_a_title(row.first)
                && !shape::is_rule(row.raw)
                && layout.columns.quiz.is_none()
            {
                self.start_group(row);
            }
            return Err(messages::skipped_title());
        }
        if is_first && layout.header {
            let is_title = row.is_lone
                || shape::is_numbered_title(row.raw)
                || !self.dialect.separator.makes_tables();
            if !is_title || header::names_columns(row) {
                self.header = row.filled().map(|(_, cell)| cell.raw.trim().into()).collect();
            } else if shape::fits_a_title(row.raw) {
                self.start_group(row);
            }
            return Ok(());
        }
        if self.preamble.is_export() || self.typed.quiz.is_some() && !self.repeats_header(row) {
            return self.add_cards(row, false);
        }
        if self.repeats_header(row) {
            let is_in_order = row
                .filled()
                .zip(&self.header)
                .all(|((_, cell), name)| cell.raw.trim().eq_ignore_ascii_case(name));
            self.typed =
                if is_in_order { layout.columns.clone() } else { layout.columns.under(row) };
            return Ok(());
        }
        let starts_table = !is_first
            && !row.is_lone
            && self.sections.is_at_start(row)
            && row.first.starts_with(|c: char| c.is_uppercase() || c == '#')
            && header::role(row.first).is_some()
            && (header::names_both_sides(row)
                || !self.header.is_empty() && header::names_columns(row));
        if starts_table && layout.main_table.is_none() {
            self.typed = layout.columns.under(row);
            return Err(messages::skipped_header());
        }
        match self.sections.take(row, next) {
            Part::Item => self.add_cards(row, true),
            Part::Rule if !is_first => Ok(()),
            Part::Prose if !is_first => Err(messages::skipped_prose()),
            Part::Heading if !is_first => {
                self.start_group(row);
                Err(messages::skipped_heading())
            }
            // The header setting has the last word on the first row.
            _ => self.add_cards(row, false),
        }
    }

    /// In any order. In a bare list, though, `word` under the header `Word` is a word.
    fn repeats_header(&self, row: &Row<'_>) -> bool {
        let has = |name: &String| {
            row.filled().any(|(_, cell)| cell.raw.trim().eq_ignore_ascii_case(name))
        };
        self.header.len() > 1 && self.header.iter().all(has)
    }

    fn start_table(&mut self, head: &Row<'_>) -> Result<(), Message> {
        let layout = self.layout;
        let is_main = layout.main_table == Some(head.line);
        let is_repeat = || {
            layout.header
                && head.cells.iter().map(|cell| side::excerpt(cell.raw)).eq(layout
                    .columns
                    .labels
                    .iter()
                    .cloned())
        };
        if is_main || is_repeat() || layout.main_table.is_some() && head.first.is_empty() {
            self.table = layout.columns.clone();
            return if layout.header || head.first.is_empty() {
                Ok(())
            } else {
                self.add_cards(head, false)
            };
        }
        self.table = match layout.main_table {
            Some(_) => layout.columns.under(head),
            // A border makes the first column an empty one.
            None => {
                Columns { front: 1, back: layout.columns.back.and(Some(2)), ..Columns::default() }
                    .under(head)
            }
        };
        if header::names_columns(head) || head.first.is_empty() {
            Ok(())
        } else if header::heads_table(head) {
            Err(messages::skipped_header())
        } else {
            self.add_cards(head, false)
        }
    }

    fn start_group(&mut self, heading: &Row<'_>) {
        let text = if heading.is_lone { heading.first } else { heading.raw };
        let text = text.strip_prefix(markdown::HEADING_MARK).unwrap_or(text);
        let text = self.plain(text.trim_end_matches([',', ';']));
        self.group = shape::group_name(&text);
        self.sections.pass_heading();
    }

    fn columns(&self, row: &Row<'_>) -> &Columns {
        if row.origin == Origin::Text { &self.typed } else { &self.table }
    }

    fn add_cards(&mut self, row: &Row<'_>, has_marker: bool) -> Result<(), Message> {
        let columns = if row.origin == Origin::Text { &self.typed } else { &self.table };
        if columns.quiz.as_ref().is_some_and(|quiz| quiz.is_unused(row)) {
            return Ok(());
        }
        self.doubts.inspect(row, columns, &self.dialect.separator, self.preamble.is_from_program());
        let cell = self.cell(row, columns.front, has_marker);
        if has_marker && cell.len() < row.text(columns.front).len() {
            self.doubts.note(Doubt::Markers, row);
        }
        let front = self.side(&cell, true)?;
        if !self.preamble.is_download && cloze::has_deletion(&front) {
            return self.add_cloze(row, &front);
        }
        let back = match (columns.back, &columns.quiz) {
            (None, _) => String::new(),
            (Some(_), _) if row.cells.len() == 1 => return Err(self.missing_separator()),
            // A deck that was typed in can have a card whose back is still to come.
            (Some(column), None) if self.preamble.is_download && row.text(column).is_empty() => {
                String::new()
            }
            (Some(column), None) => self.side(&self.cell(row, column, has_marker), false)?,
            (Some(_), Some(quiz)) => {
                let answers = quiz.answers(row)?;
                if answers.len() > 1 {
                    self.doubts.note(Doubt::SeveralAnswers, row);
                }
                self.side(&answers.join(", "), false)?
            }
        };
        if self.dialect.alternates() && alternation::is_out_of_step(&front, &back) {
            self.doubts.note(Doubt::OutOfStep, row);
        }
        if back.is_empty()
            && front.contains(' ')
            && !self.layout.habits.has_long_fronts
            && !self.preamble.is_export()
            && shape::count_words(&front) >= 6
        {
            self.doubts.note(Doubt::LongWord, row);
        }
        // A back with readings may be there to give them.
        let front = match self.layout.html && front.contains('[') {
            true => side::tidy(&html::without_readings(&front)),
            false => front,
        };
        self.push(row, Card { front, back, group: None });
        Ok(())
    }

    fn add_cloze(&mut self, row: &Row<'_>, note: &str) -> Result<(), Message> {
        let mut cards = cloze::cards(note).ok_or_else(messages::skipped_open_cloze)?;
        let deletions = cards.len();
        cards.retain(|card| !card.back.is_empty());
        let all_have_text = cards.len() == deletions;
        for mut card in cards {
            if self.layout.columns.back.is_none() {
                card.front = std::mem::take(&mut card.back);
            }
            self.push(row, card);
        }
        if all_have_text { Ok(()) } else { Err(messages::skipped_empty_cloze()) }
    }

    fn push(&mut self, row: &Row<'_>, mut card: Card) {
        if self.layout.swap {
            std::mem::swap(&mut card.front, &mut card.back);
        }
        let named = self.columns(row).group.map(|column| self.cell(row, column, false));
        card.group = named
            .and_then(|name| side::tidy_group(&self.plain(&name)))
            .or_else(|| self.group.clone());
        self.text_bytes += card.front.len() + card.back.len();
        self.cards.push(card);
    }

    fn skip(&mut self, row: &Row<'_>, reason: Message) {
        let columns = self.columns(row);
        let guess = |column| self.plain(&self.cell(row, column, true)).into_owned();
        let back = columns.back.filter(|_| columns.quiz.is_none());
        let mut sides = match row.cells.len() {
            1 => [guess(0), String::new()],
            _ => [guess(columns.front), back.map(guess).unwrap_or_default()],
        };
        if self.layout.swap {
            sides.reverse();
        }
        self.skipped.push(Skipped::new(row.line, reason, row.raw, [&sides[0], &sides[1]]));
    }

    /// A column's text, without what the file's form put around it.
    fn cell<'r>(&self, row: &Row<'r>, column: usize, has_marker: bool) -> Cow<'r, str> {
        let columns = self.columns(row);
        let overflow = (columns.open_ended == Some(column))
            .then(|| columns.overflow(row, &self.dialect.separator));
        let cell = overflow.flatten().map_or_else(|| row.text(column), Cow::Borrowed);
        let is_first = || row.filled().next().is_some_and(|(first, _)| first == column);
        let inner = if self.preamble.is_download {
            download::without_formula_guard(&cell)
        } else if has_marker && is_first() {
            Marker::starting(&cell)
                .map(|marker| marker.rest)
                .filter(|rest| !rest.is_empty())
                .unwrap_or(&cell)
        } else if self.dialect.alternates() && column < 2 {
            let line = alternation::unlabelled(&cell, column).trim_start();
            line.strip_prefix("- ").or(line.strip_prefix(": ")).unwrap_or(line)
        } else {
            return cell;
        };
        if inner.len() == cell.len() { cell } else { inner.to_owned().into() }
    }

    fn plain<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.layout.html { html::to_text(text) } else { text.into() }
    }

    fn side(&self, source: &str, is_front: bool) -> Result<String, Message> {
        let [front, back] = match side::tidy_side(&self.plain(source)) {
            Err(SideError::Empty) if html::has_picture_or_sound(source) => {
                [messages::skipped_front_media(), messages::skipped_back_media()]
            }
            Err(SideError::Empty) => [messages::skipped_front_empty(), messages::skipped_no_back()],
            Err(SideError::TooLong) => {
                [messages::skipped_front_long(), messages::skipped_back_long()]
            }
            Ok(text) if self.damaged && text.contains(char::REPLACEMENT_CHARACTER) => {
                [messages::skipped_front_garbled(), messages::skipped_back_garbled()]
            }
            Ok(text) => return Ok(text),
        };
        Err(if is_front { front } else { back })
    }

    fn missing_separator(&self) -> Message {
        match &self.dialect.separator {
            Separator::None => messages::skipped_no_back(),
            separator => messages::skipped_no_separator(separator.describe()),
        }
    }

    fn check_limits(&self) -> Result<(), ReadError> {
        if self.cards.len() > MAX_CARDS {
            return Err(ReadError::TooLarge(messages::file_has_too_many_cards()));
        }
        if self.text_bytes > MAX_TEXT_BYTES {
            return Err(ReadError::TooLarge(messages::file_has_too_much_text()));
        }
        if let Some(Skipped { line, reason, .. }) = self.skipped.get(MAX_CARDS) {
            return Err(ReadError::Unreadable(messages::file_is_no_list(*line, reason.clone())));
        }
        Ok(())
    }
}
