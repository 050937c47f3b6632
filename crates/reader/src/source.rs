//! A list that is ready to be read: its readings are tried on a sample, and the best on the whole.

use encoding_rs::{Encoding, UTF_8};
use message::Message;

use crate::collector::{Collected, Collector};
use crate::dialect::Dialect;
use crate::layout::Layout;
use crate::markdown::Document;
use crate::preamble::Preamble;
use crate::rows::{Body, Origin, Row};
use crate::separator::{CardSeparator, Separator};
use crate::{Alternative, Overrides, ReadError, Reading, Settings};
use crate::{doubts, messages, propose, score};

const MOST_ALTERNATIVES: usize = 2;
const CARDS_SHOWN: usize = 3;

pub struct Source<'a> {
    pub body: Body<'a>,
    /// The lines whose separator is to be found, which leaves out a document's tables.
    pub typed: Body<'a>,
    /// Where the columns are to be found, if that is in a document's main table.
    pub table: Option<Body<'a>>,
    pub preamble: Preamble<'a>,
    pub encoding: &'static Encoding,
    pub is_damaged: bool,
}

impl<'a> Source<'a> {
    pub fn new(body: Body<'a>, preamble: Preamble<'a>) -> Self {
        Self { body, typed: body, table: None, preamble, encoding: UTF_8, is_damaged: false }
    }

    pub fn of_document(document: &'a Document) -> Self {
        let source = Self::new(document.body(), Preamble::default());
        Self { typed: document.typed(), table: document.main_table(), ..source }
    }

    pub fn read(&self, chosen: &Overrides, notes: Vec<Message>) -> Result<Reading, ReadError> {
        chosen.check_for_clashes()?;
        let (dialect, close) = self.best_dialects(chosen);
        let mut layout = self.layout(&dialect, chosen);
        let Collected { cards, skipped, doubts, .. } =
            self.collect(self.body, &dialect, &layout)?;
        let is_ordered = layout.columns.is_named || self.preamble.is_export() || chosen.has_order();
        let turned = doubts::about_order(&cards).filter(|_| !is_ordered);
        let turned = turned.map(|doubt| (doubt, Overrides { swap: Some(true), ..chosen.clone() }));
        let others = close.iter().map(|it| (it, (dialect.doubt_beside(it), chosen.clone())));
        let own = layout.rivals.drain(..).chain(turned).map(|rival| (&dialect, rival));

        let mut alternatives = Vec::<Alternative>::new();
        for (dialect, (doubt, chosen)) in others.take(MOST_ALTERNATIVES + 1).chain(own) {
            let layout = self.layout(dialect, &chosen);
            let other = self.collect(self.body.sampled(), dialect, &layout).unwrap_or_default();
            let shown = Vec::from_iter(other.cards.into_iter().take(CARDS_SHOWN));
            // A choice between readings that begin alike would show nothing to choose by.
            if !cards.starts_with(&shown) && alternatives.iter().all(|it| it.cards != shown) {
                let settings = self.settings(dialect, layout);
                alternatives.push(Alternative { doubt, settings, cards: shown });
            }
        }
        alternatives.truncate(MOST_ALTERNATIVES);
        let mut warnings = notes;
        warnings.extend(dialect.doubt().filter(|_| chosen.card_separator.is_none()));
        warnings.extend(alternatives.iter().map(|it| it.doubt.clone()));
        warnings.dedup();
        warnings.extend(layout.note.take().into_iter().chain(doubts));
        warnings.extend(doubts::about_letters(&cards).filter(|_| !self.is_damaged));
        warnings.extend((cards.is_empty() && skipped.is_empty()).then(messages::file_is_empty));
        let settings = self.settings(&dialect, layout);
        Ok(Reading { cards, skipped, settings, warnings, alternatives })
    }

    /// The best, and those that came close.
    fn best_dialects(&self, chosen: &Overrides) -> (Dialect, Vec<Dialect>) {
        let sample = self.typed.sampled();
        let marks = propose::marks(sample);
        let mut tried = propose::dialects(sample, &marks, &self.preamble, chosen);
        if tried.len() > 1 {
            tried.iter_mut().for_each(|(it, cost)| *cost += self.cost(sample, it, &marks));
        }
        tried.sort_by(|a, b| a.1.total_cmp(&b.1));
        let (best, least) = tried.remove(0);
        // Two readings that differ only about quotes differ only in the rows that have them.
        let rows = |all| sample.rows(&best).filter(|it| all || it.raw.contains('"')).count() as f32;
        tried.retain(|(it, cost)| {
            cost - least
                < score::CLOSE * rows(it.separator != best.separator || it.quotes == best.quotes)
        });
        (best, tried.into_iter().map(|it| it.0).collect())
    }

    /// With no overrides, so that choosing a column never changes the separator.
    fn cost(&self, sample: Body<'_>, dialect: &Dialect, marks: &[Separator]) -> f32 {
        let rows = Vec::from_iter(sample.rows(dialect));
        let layout = Layout::choose(&rows, dialect, &self.preamble, &Overrides::default());
        let Ok(read) = self.collect(sample, dialect, &layout) else { return f32::INFINITY };
        let (columns, split) = (&layout.columns, rows.iter().find(|row| row.cells.len() > 1));
        // A separator that separates nothing is no reading of its own.
        let is_idle = split.is_none() && dialect.separator != Separator::None
            || rows.len() < 2 && dialect.card_separator != CardSeparator::Newline;
        let of_row = |row: &Row<'_>| {
            let overflow = columns.open_ended.zip(columns.overflow(row, &dialect.separator));
            let is_ragged =
                overflow.is_none() && row.filled().count() > split.map_or(1, |it| it.cells.len());
            score::of_row(row, dialect, overflow, marks)
                + f32::from(is_idle || is_ragged)
                + 1.5 * f32::from(columns.back.is_none() && !row.is_lone)
        };
        rows.iter().filter(|row| row.origin == Origin::Text).map(of_row).sum::<f32>()
            + score::of_cards(&read.cards, &read.skipped)
            + columns.cost * read.cards.len() as f32
            - score::NAMED * f32::from(columns.is_named && columns.back.is_some())
    }

    fn layout(&self, dialect: &Dialect, chosen: &Overrides) -> Layout {
        let sample = self.table.unwrap_or(self.typed).sampled();
        Layout::choose(&Vec::from_iter(sample.rows(dialect)), dialect, &self.preamble, chosen)
    }

    fn collect(&self, body: Body, how: &Dialect, layout: &Layout) -> Result<Collected, ReadError> {
        Collector::new(how, layout, &self.preamble, self.is_damaged).collect(body.rows(how))
    }

    fn settings(&self, dialect: &Dialect, layout: Layout) -> Settings {
        Settings {
            encoding: self.encoding.name().to_ascii_lowercase(),
            separator: dialect.separator.name(),
            card_separator: dialect.card_separator.name(),
            header: layout.header,
            front: layout.columns.front + 1,
            back: layout.columns.back.map_or(0, |column| column + 1),
            swap: layout.swap,
            html: layout.html,
            quotes: dialect.quotes,
            columns: layout.columns.labels,
        }
    }
}
