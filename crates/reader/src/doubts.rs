//! What the cards themselves show that calls for a warning.

use std::collections::BTreeMap;

use crate::columns::Columns;
use crate::dialect::may_hide_cards;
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

    pub fn report(self, separator: &Separator, is_markdown: bool, warnings: &mut Vec<String>) {
        for (doubt, (line, column)) in self.0 {
            warnings.push(match doubt {
                // Markdown's are beyond doubt.
                Doubt::Markers if is_markdown => continue,
                Doubt::Markers => "The numbers or bullets that start the lines were left out.".into(),
                Doubt::UnusedText => format!(
                    "Column {} has text that is on no card, first on line {line}. If it is a side, \
                     choose it as the front or the back.",
                    column + 1
                ),
                Doubt::ExtraSeparator => format!(
                    "Some cards have an extra {}, first on line {line}. It was kept as text, with \
                     all that follows it.",
                    separator.describe()
                ),
                Doubt::Hyphen => format!(
                    "Some lines have no dash between spaces, first line {line}, so they were split \
                     at their hyphen. Check that it isn't part of a word."
                ),
                Doubt::TabInWord => format!(
                    "Line {line} has a tab, which was read as a space. If it separates a word from \
                     its clue, choose it as the separator."
                ),
                Doubt::StrayQuote => format!(
                    "On line {line}, a quotation mark starts a side but doesn't wrap it, so it was \
                     kept as text."
                ),
                Doubt::HiddenCards => format!(
                    "Quotation marks join line {line} and what follows into one card. If those are \
                     several cards, turn quotes off."
                ),
                Doubt::OutOfStep => format!(
                    "From line {line}, fronts and backs may be out of step. Look for a missing or \
                     extra line above it."
                ),
                Doubt::LongWord => format!("Line {line} is much longer than the other words. If it is an instruction, remove \
                     its card."),
Doubt::SeveralAnswers => format!(
                    "Some questions have several correct answers, first on line {line}. Their backs \
                     list them all."
                ),
            });
        }
    }
}

/// A tab after a list's marker separates nothing.
fn has_inner_tab(line: &str) -> bool {
    marker::without(line).trim().contains('\t')
}

/// Warns where the fronts read like a list's numbers, the backs' meanings or their answers.
pub fn about_order(cards: &[Card]) -> Option<String> {
    let cards = &cards[..cards.len().min(100)];
    let most = |test: fn(&Card) -> bool| {
        cards.len() >= 3 && 4 * cards.iter().filter(|card| test(card)).count() >= 3 * cards.len()
    };
    let counts_up = |(card, place): (&Card, usize)| card.front.parse() == Ok(place);
    if cards.len() >= 3 && cards.iter().zip(1..).all(counts_up) {
        return Some(
            "The fronts count up from 1. If they only number a list of words, make column 2 the \
             front, with no back."
                .into(),
        );
    }
    let sign = if most(|card| card.back.ends_with('?') && !card.front.ends_with('?')) {
        "The backs are questions and the fronts aren't"
    } else if most(|Card { front, back, .. }| {
        let asks = front.ends_with(['?', ':']) || front.contains(['_', '…']);
        !asks && (1..=2).contains(&count_words(back)) && count_words(front) >= count_words(back) + 3
    }) {
        "The fronts read like meanings and the backs like terms"
    } else {
        return None;
    };
    Some(format!("{sign}, so the columns may be reversed. If they are, swap the sides."))
}
