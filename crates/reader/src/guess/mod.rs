//! Settles what separates the sides and the cards, by trying each candidate on a sample.

pub mod alternation;
mod candidates;
mod cards;
mod fit;
mod quoting;
mod sides;
mod word_runs;

pub use quoting::may_hide_cards;

use super::Overrides;
use super::dialect::Dialect;
use super::preamble::Preamble;
use super::rows::Body;
use super::separator::{CardSeparator, Separator};
use crate::messages;
use fit::Fit;
use message::Message;

impl Dialect {
    pub fn choose(
        body: Body<'_>,
        preamble: &Preamble<'_>,
        overrides: &Overrides,
        warnings: &mut Vec<Message>,
    ) -> Self {
        let from_program = preamble.is_from_program();
        let separator = overrides.separator.as_ref().or(preamble.separator.as_ref());
        let is_open = separator.is_none() && overrides.card_separator.is_none();
        let evident = is_open.then(|| candidates::beside_long_cell(body)).flatten();
        let separator = separator.or(evident.as_ref());
        let card_separator = (overrides.card_separator.clone())
            .or_else(|| (from_program || evident.is_some()).then_some(CardSeparator::Newline));

        let mut dialect = match (separator, card_separator) {
            (Some(separator), Some(cards)) => Self::trial(separator, &cards),
            (None, Some(cards)) => sides::guess(body, &candidates::find(body), &cards, warnings),
            (Some(separator), None) => cards::guess(body, std::slice::from_ref(separator))
                .filter(|dialect| dialect.separator == *separator)
                .inspect(|dialect| warnings.push(dialect.card_warning()))
                .unwrap_or_else(|| Self::trial(separator, &CardSeparator::Newline)),
            (None, None) => {
                let candidates = candidates::find(body);
                cards::guess(body, &candidates)
                    .inspect(|dialect| warnings.push(dialect.card_warning()))
                    .unwrap_or_else(|| {
                        sides::guess(body, &candidates, &CardSeparator::Newline, warnings)
                    })
            }
        };
        if preamble.separator.is_some() && overrides.separator.is_none() && !preamble.is_download {
            dialect = dialect.check_declared(body, warnings);
        }
        if dialect.alternates() {
            dialect.titles = alternation::find(body).unwrap_or(0);
        }
        dialect.quotes = match overrides.quotes {
            Some(quotes) => quotes,
            None => from_program || quoting::guess(body, &dialect, warnings),
        };
        dialect
    }

    /// For Markdown whose cards are all in tables.
    pub fn of_tables(overrides: &Overrides) -> Self {
        Self {
            separator: overrides.separator.clone().unwrap_or(Separator::Pipe),
            card_separator: overrides.card_separator.clone().unwrap_or(CardSeparator::Newline),
            quotes: overrides.quotes.unwrap_or(true),
            titles: 0,
        }
    }

    /// A spreadsheet that saves an export again can change its separator but not its header.
    fn check_declared(self, body: Body<'_>, warnings: &mut Vec<Message>) -> Self {
        let measure = |separator| Fit::measure(body, separator, &self.card_separator);
        let (fit, name) = (measure(&self.separator), self.separator.describe());
        if 2 * fit.split_rows >= fit.rows {
            return self;
        }
        let candidates = candidates::find(body);
        let better = (candidates.iter().map(measure))
            .filter(|other| other.split_rows >= 2 && other.percent_split() >= 80)
            .filter(|other| other.evidence >= 6 * other.split_rows && other.evidence > fit.evidence)
            .max_by_key(|other| other.evidence);
        let Some(better) = better else {
            // A single column needs no separator.
            if fit.split_rows > 0 || candidates.iter().any(|other| measure(other).is_plausible()) {
                warnings.push(messages::declared_separator_missing(name));
            }
            return self;
        };
        warnings
            .push(messages::declared_separator_replaced(name, better.dialect.separator.describe()));
        better.dialect
    }

    fn card_warning(&self) -> Message {
        if self.alternates() {
            return messages::lines_alternate();
        }
        messages::cards_share_lines(self.card_separator.describe())
    }
}
