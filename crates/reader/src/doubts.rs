//! What the cards themselves show that calls for a warning.

use crate::messages;
use message::Message;
use std::collections::BTreeMap;

use crate::columns::Columns;
use crate::guess::may_hide_cards;
use crate::rows::{Quotes, Row};
use crate::separator::Separator;
use crate::shape::count_words;
use crate::{Card, marker};

/// In the order in which they are reported.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    Markers,
    UnusedText,
    ExtraSeparator,
    Hyphen,
    TabInWord,
    StrayQuote,
    HiddenCards,
    OutOfStep,
    SeveralAnswers,
    LongWord,
}

/// The line and the column where each first showed.
#[derive(Default)]
pub struct Doubts(BTreeMap<Doubt, (usize, usize)>);

impl Doubts {
    pub fn note(&mut self, doubt: Doubt, row: &Row<'_>) {
        self.0.entry(doubt).or_insert((row.line, 0));
    }

    pub fn inspect(
        &mut self,
        row: &Row<'_>,
        columns: &Columns,
        separator: &Separator,
        is_from_program: bool,
    ) {
        let overflows = columns.overflow(row, separator).is_some();
        if overflows {
            self.note(Doubt::ExtraSeparator, row);
        }
        if row.is_split_at_hyphen {
            self.note(Doubt::Hyphen, row);
        }
        if *separator == Separator::None
            && row.cells.len() == 1
            && row.raw.contains('\t')
            && has_inner_tab(row.raw)
        {
            self.note(Doubt::TabInWord, row);
        }
        for (column, cell) in row.filled() {
            let is_accounted_for = column == columns.front
                || Some(column) == columns.back
                || overflows && Some(column) > columns.open_ended
                || columns.quiz.is_some()
                || columns.extras.contains(&column);
            if !is_accounted_for {
                self.0.entry(Doubt::UnusedText).or_insert((row.line, column));
            }
            if cell.quotes == Quotes::Stray {
                self.note(Doubt::StrayQuote, row);
            }
            if !is_from_program && may_hide_cards(cell, separator) {
                self.note(Doubt::HiddenCards, row);
            }
        }
    }

    pub fn report(self, separator: &Separator, is_markdown: bool, warnings: &mut Vec<Message>) {
        for (doubt, (line, column)) in self.0 {
            warnings.push(match doubt {
                // Markdown's are beyond doubt.
                Doubt::Markers if is_markdown => continue,
                Doubt::Markers => messages::markers_dropped(),
                Doubt::UnusedText => messages::column_unused(column + 1, line),
                Doubt::ExtraSeparator => messages::extra_separator(separator.describe(), line),
                Doubt::Hyphen => messages::split_at_hyphen(line),
                Doubt::TabInWord => messages::tab_in_word(line),
                Doubt::StrayQuote => messages::stray_quote(line),
                Doubt::HiddenCards => messages::quotes_join_lines(line),
                Doubt::OutOfStep => messages::sides_out_of_step(line),
                Doubt::LongWord => messages::word_much_longer(line),
                Doubt::SeveralAnswers => messages::several_answers(line),
            });
        }
    }
}

/// A tab after a list's marker separates nothing.
fn has_inner_tab(line: &str) -> bool {
    marker::without(line).trim().contains('\t')
}

/// Warns where the fronts read like a list's numbers, the backs' meanings or their answers.
pub fn about_order(cards: &[Card]) -> Option<Message> {
    let cards = &cards[..cards.len().min(100)];
    let most = |test: fn(&Card) -> bool| {
        cards.len() >= 3 && 4 * cards.iter().filter(|card| test(card)).count() >= 3 * cards.len()
    };
    let counts_up = |(card, place): (&Card, usize)| card.front.parse() == Ok(place);
    if cards.len() >= 3 && cards.iter().zip(1..).all(counts_up) {
        return Some(messages::fronts_count_up());
    }
    if most(|card| card.back.ends_with('?') && !card.front.ends_with('?')) {
        Some(messages::backs_are_questions())
    } else if most(|Card { front, back, .. }| {
        let asks = front.ends_with(['?', ':']) || front.contains(['_', '…']);
        !asks && (1..=2).contains(&count_words(back)) && count_words(front) >= count_words(back) + 3
    }) {
        Some(messages::fronts_are_meanings())
    } else {
        None
    }
}
