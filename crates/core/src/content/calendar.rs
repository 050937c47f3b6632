use super::term::Term;
use crate::cards::Edition;
use crate::day::{Day, Span};

/// A site's own dates. Hosts upgrade when they like, so no edition has a date in the repository.
#[derive(Clone, Debug)]
pub struct Calendar {
    /// The date of puzzle 1.
    pub first_day: Day,
    /// The first date of each edition that the site has taken up, from edition 2 on, in order.
    pub later_editions: Vec<Day>,
}

impl Calendar {
    pub fn edition_on(&self, day: Day) -> Edition {
        1 + self.later_editions.partition_point(|&start| start <= day.max(self.first_day))
            as Edition
    }

    /// The site's dates within `term`, or `None` if it has none.
    pub(super) fn dates_of(&self, term: Term) -> Option<Span> {
        let start = |edition: Edition| {
            self.later_editions.get(usize::from(edition).checked_sub(2)?).copied()
        };
        let since = match term.first_edition {
            1 => None,
            later => Some(start(later)?).filter(|&start| start > self.first_day),
        };
        let span = term.dates.within(Span { since, until: term.end_edition.and_then(start) });
        Some(span).filter(|span| !span.is_empty())
    }
}
