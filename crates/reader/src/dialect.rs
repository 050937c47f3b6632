use crate::separator::{CardSeparator, Separator};

/// All that it takes to split text into rows of cells.
pub struct Dialect {
    pub separator: Separator,
    pub card_separator: CardSeparator,
    pub quotes: bool,
    /// Where it `alternates`, the lines above the first front.
    pub titles: usize,
}

impl Dialect {
    pub fn trial(separator: &Separator, card_separator: &CardSeparator) -> Self {
        Self {
            separator: separator.clone(),
            card_separator: card_separator.clone(),
            titles: 0,
            quotes: separator.makes_tables() || *separator == Separator::None,
        }
    }

    /// Fronts and backs are on alternate lines.
    pub fn alternates(&self) -> bool {
        self.separator.is_line_break() && self.card_separator == CardSeparator::Newline
    }
}
