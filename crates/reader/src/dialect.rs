use message::Message;

use crate::messages;
use crate::separator::{CardSeparator, Separator};

/// All that it takes to split text into rows of cells.
#[derive(Clone)]
pub struct Dialect {
    pub separator: Separator,
    pub card_separator: CardSeparator,
    pub quotes: bool,
    /// Where it `alternates`, the lines above the first front.
    pub titles: usize,
}

impl Dialect {
    /// Fronts and backs are on alternate lines.
    pub fn alternates(&self) -> bool {
        self.separator.is_line_break() && self.card_separator == CardSeparator::Newline
    }

    /// Cards that are not one to a line are always worth a look.
    pub fn doubt(&self) -> Option<Message> {
        match self.card_separator {
            CardSeparator::Newline => self.alternates().then(messages::lines_alternate),
            _ => Some(messages::cards_share_lines(self.card_separator.describe())),
        }
    }

    /// What to say if it was taken, and `other` came close.
    pub fn doubt_beside(&self, other: &Dialect) -> Message {
        let [mark, rival] = [self, other].map(|it| it.separator.describe());
        self.doubt().unwrap_or_else(|| match (&self.separator, &other.separator) {
            _ if self.quotes && !other.quotes && mark == rival => messages::quotes_removed(),
            _ if other.quotes && !self.quotes && mark == rival => messages::quotes_kept(),
            (Separator::None, Separator::None) => {
                messages::separator_rare(other.card_separator.describe())
            }
            (Separator::None, _) => messages::separator_rare(rival),
            (_, Separator::None) => messages::separator_weak(mark),
            _ => messages::separator_has_rival(mark, rival),
        })
    }
}
