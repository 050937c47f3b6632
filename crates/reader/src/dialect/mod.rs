//! Settles what separates the sides and the cards, by trying each candidate on a sample.

mod candidates;
mod cards;
mod fit;
mod quoting;
mod sides;

pub use quoting::may_hide_cards;

use super::Overrides;
use super::preamble::Preamble;
use super::rows::Body;
use super::separator::{CardSeparator, Separator};
use fit::Fit;

/// All that it takes to split text into rows of cells.
pub struct Dialect {
    pub separator: Separator,
    pub card_separator: CardSeparator,
    pub quotes: bool,
}

impl Dialect {
    pub fn choose(
        body: Body<'_>,
        preamble: &Preamble<'_>,
        overrides: &Overrides,
        warnings: &mut Vec<String>,
    ) -> Self {
        let from_program = preamble.is_from_program();
        let separator = overrides.separator.as_ref().or(preamble.separator.as_ref());
        let card_separator = (overrides.card_separator.clone())
            .or_else(|| from_program.then_some(CardSeparator::Newline));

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
        if preamble.separator.is_some() && overrides.separator.is_none() {
            warnings.extend(dialect.mismatch_warning(body));
        }
        dialect.quotes = match overrides.quotes {
            Some(quotes) => quotes,
            None => from_program || quoting::guess(body, &dialect, warnings),
        };
        dialect
    }

    /// A spreadsheet that saves an export again can change its separator but not its header.
    fn mismatch_warning(&self, body: Body<'_>) -> Option<String> {
        let fit = Fit::measure(body, &self.separator, &self.card_separator);
        (2 * fit.split_rows < fit.rows).then(|| {
            format!(
                "The file names the {} as its separator, but most lines have none. If the cards \
                 look wrong, change the separator.",
                self.separator.describe()
            )
        })
    }

    fn card_warning(&self) -> String {
        format!(
            "The cards don't seem to be one to a line, so they were split at each {}. If they \
             look wrong, change the separators.",
            self.card_separator.describe()
        )
    }

    fn trial(separator: &Separator, card_separator: &CardSeparator) -> Self {
        Self {
            separator: separator.clone(),
            card_separator: card_separator.clone(),
            quotes: separator.makes_tables() || *separator == Separator::None,
        }
    }
}
