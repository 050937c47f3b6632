//! Turns rows into cards or skipped lines, and holds the deck to its limits.

use crate::messages;
use message::Message;
use std::borrow::Cow;

use crate::columns::Columns;
use crate::dialect::Dialect;
use crate::layout::Layout;
use crate::marker::Marker;
use crate::preamble::Preamble;
use crate::rows::{Origin, Row};
use crate::sections::{Part, Sections};
use crate::separator::{Separator, is_pair};
use crate::side::{self, SideError};
use crate::{Card, MAX_CARDS, MAX_TEXT_BYTES, ReadError, Skipped};
use crate::{cloze, doubts, download, header, html, markdown, shape};

/// What a spreadsheet shows where a formula has failed.
const ERRORS: &str =
    "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #NV #¡REF!";

#[derive(Default)]
pub struct Collected {
    pub cards: Vec<Card>,
    pub skipped: Vec<Skipped>,
    /// The first of each kind.
    pub doubts: Vec<Message>,
    text_bytes: usize,
}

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
    group: Option<String>,
    /// The last row gave a card, or the rest of one.
    follows_card: bool,
    read: Collected,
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
        let skipped = preamble.comments.iter().map(comment).collect();
        // `# Animals` is a heading too, unlike `# Saved: May 1`.
        let title = preamble.comments.last().map(|&(_, text)| text);
        let title = title.filter(|text| shape::fits_a_title(text) && !is_pair(text));
        let columns = &layout.columns;
        let has_tables = layout.main_table.is_some();
        Self {
            dialect,
            layout,
            preamble,
            damaged,
            sections: Sections::new(&layout.habits, &dialect.separator, columns.back.is_some()),
            typed: if has_tables { columns.plain(0) } else { columns.clone() },
            table: if has_tables { columns.clone() } else { columns.plain(0) },
            index: 0,
            group: title.and_then(shape::group_name),
            follows_card: false,
            read: Collected { skipped, ..Collected::default() },
        }
    }

    pub fn collect<'r>(
        mut self,
        rows: impl Iterator<Item = Row<'r>>,
    ) -> Result<Collected, ReadError> {
        let mut rows = rows.peekable();
        while let Some(row) = rows.next() {
            self.add(&row, rows.peek())?;
        }
        Ok(self.read)
    }

    fn add(&mut self, row: &Row<'_>, next: Option<&Row<'_>>) -> Result<(), ReadError> {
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
        self.follows_card = outcome.is_ok();
        if let Err(reason) = outcome {
            self.skip(row, reason);
        }
        self.check_limits()
    }

    /// Fails, like the others that take a row, with the reason to skip it.
    fn add_typed(&mut self, row: &Row<'_>, next: Option<&Row<'_>>) -> Result<(), Message> {
        let layout = self.layout;
        let is_first = self.index == layout.title_rows && layout.main_table.is_none();
        self.index += 1;
        let is_title = self.index <= layout.title_rows;
        if is_title || is_first && layout.header {
            let is_typed = row.is_lone
                || shape::is_numbered_title(row.raw)
                || !self.dialect.separator.makes_tables();
            let is_heading = is_title && layout.columns.quiz.is_none()
                || !is_title && is_typed && !header::names_columns(row);
            if is_heading && shape::fits_a_title(row.first) && !shape::is_rule(row.raw) {
                self.start_group(row);
            }
            return if is_title { Err(messages::skipped_title()) } else { Ok(()) };
        }
        let may_head = !is_first && !self.preamble.is_export() && self.preamble.header.is_none();
        if let Some(columns) = may_head.then(|| self.columns_under(row)).flatten() {
            self.typed = columns;
            return Ok(());
        }
        if self.preamble.is_export() || self.typed.quiz.is_some() {
            return self.add_cards(row, false);
        }
        match self.sections.take(row, next) {
            Part::Item => self.add_cards(row, true),
            Part::Rest if self.typed.back.is_some() && self.follows_card => self.extend_back(row),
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

    /// Only a row that opens a section, or repeats the header, can be one.
    fn columns_under(&self, row: &Row<'_>) -> Option<Columns> {
        let columns = &self.layout.columns;
        let repeats = columns.labels.iter().any(|it| it.eq_ignore_ascii_case(row.first));
        let opens = self.sections.is_at_start(row) && header::sides(row).is_some();
        (repeats || opens).then(|| columns.under(row))?
    }

    fn start_table(&mut self, head: &Row<'_>) -> Result<(), Message> {
        let Layout { columns, main_table, header, .. } = self.layout;
        let is_main = *main_table == Some(head.line);
        let named = columns.under(head).filter(|_| !is_main);
        let is_header =
            if is_main { *header } else { named.is_some() || header::heads_table(head) };
        // A border makes the first column an empty one.
        let usual = if main_table.is_some() { columns.clone() } else { columns.plain(1) };
        self.table = named.unwrap_or(usual);
        if is_header || head.first.is_empty() { Ok(()) } else { self.add_cards(head, false) }
    }

    /// For a back that was wrapped onto another line.
    fn extend_back(&mut self, row: &Row<'_>) -> Result<(), Message> {
        let (rest, swap) = (self.side(row.raw, false)?, self.layout.swap);
        let card = self.read.cards.last_mut().ok_or_else(messages::skipped_prose)?;
        let back = if swap { &mut card.front } else { &mut card.back };
        *back = side::tidy_side(&format!("{back} {rest}"))
            .map_err(|_| messages::skipped_back_long())?;
        Ok(())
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
        let separator = &self.dialect.separator;
        let cell = self.cell(row, columns.front, has_marker);
        let front = self.side(&cell, true)?;
        if !self.preamble.is_download && cloze::has_deletion(&front) {
            return self.add_cloze(row, &front);
        }
        let mut wrong =
            Vec::from_iter(columns.wrong.iter().map(|&it| self.cell(row, it, false).into()));
        let mut has_several = false;
        let back = match (columns.back, &columns.quiz) {
            (None, _) => String::new(),
            (Some(_), _) if row.cells.len() == 1 && *separator != Separator::None => {
                return Err(messages::skipped_no_separator(separator.describe()));
            }
            // A deck that was typed in can have a card whose back is still to come.
            (Some(column), None) if self.preamble.is_download && row.text(column).is_empty() => {
                String::new()
            }
            (Some(column), None) => self.side(&self.cell(row, column, has_marker), false)?,
            (Some(_), Some(quiz)) => {
                let answers;
                (answers, wrong) = quiz.answers(row)?;
                has_several = answers.len() > 1;
                self.side(&answers.join(", "), false)?
            }
        };
        // A back with readings may be there to give them.
        let front = match self.layout.html && front.contains('[') {
            true => side::tidy(&html::without_readings(&front)),
            false => front,
        };
        let wrong = Vec::from_iter(wrong.iter().map(|it: &String| self.plain(it)));
        // They are wrong backs, and mean nothing beside a front.
        let has_wrong = !back.is_empty() && !self.layout.swap;
        let wrong = side::tidy_wrong(wrong.iter().filter(|_| has_wrong).map(|it| &**it), &back);
        let is_long = back.is_empty()
            && !self.layout.habits.has_long_fronts
            && shape::count_words(&front) >= 6;
        let (card, place) =
            (Card { front, back, group: None, wrong }, || self.preamble.place(row.line));
        let own = [
            has_several.then(|| messages::several_answers(place())),
            is_long.then(|| messages::word_much_longer(place())),
        ];
        for doubt in doubts::about_row(row, &card, self.dialect, columns, place)
            .chain(own.into_iter().flatten())
        {
            let is_new = self.read.doubts.iter().all(|it| it.reason != doubt.reason);
            self.read.doubts.extend((is_new && !self.preamble.is_download).then_some(doubt));
        }
        self.push(row, card);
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
        self.read.text_bytes += card.front.len() + card.back.len() + card.wrong.concat().len();
        self.read.cards.push(card);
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
        self.read.skipped.push(Skipped::new(row.line, reason, row.raw, [&sides[0], &sides[1]]));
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
            let line = cell.trim_start();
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
        use messages::*;
        let reasons: [fn() -> Message; 2] = match side::tidy_side(&self.plain(source)) {
            Err(SideError::Empty) if html::has_picture_or_sound(source) => {
                [skipped_back_media, skipped_front_media]
            }
            Err(SideError::Empty) => [skipped_no_back, skipped_front_empty],
            Err(SideError::TooLong) => [skipped_back_long, skipped_front_long],
            Ok(it) if self.damaged && it.contains('\u{FFFD}') => {
                [skipped_back_garbled, skipped_front_garbled]
            }
            Ok(it)
                if it.starts_with('#')
                    && !self.preamble.is_export()
                    && shape::is_among(ERRORS, &it) =>
            {
                return Err(skipped_formula_error(it));
            }
            Ok(text) => return Ok(text),
        };
        Err(reasons[usize::from(is_front)]())
    }

    fn check_limits(&self) -> Result<(), ReadError> {
        if self.read.cards.len() > MAX_CARDS {
            return Err(ReadError::TooLarge(messages::file_has_too_many_cards()));
        }
        if self.read.text_bytes > MAX_TEXT_BYTES {
            return Err(ReadError::TooLarge(messages::file_has_too_much_text()));
        }
        if let Some(Skipped { line, reason, .. }) = self.read.skipped.get(MAX_CARDS) {
            return Err(ReadError::Unreadable(messages::file_is_no_list(*line, reason.clone())));
        }
        Ok(())
    }
}
