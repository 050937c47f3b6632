//! Guesses what stands between a card's front and its back.

use crate::messages;
use message::Message;
use std::cmp::Reverse;

use super::Dialect;
use super::candidates::is_weak;
use super::fit::Fit;
use crate::rows::Body;
use crate::separator::{CardSeparator, Separator, repeated};

pub fn guess(
    body: Body<'_>,
    candidates: &[Separator],
    cards: &CardSeparator,
    warnings: &mut Vec<Message>,
) -> Dialect {
    let measure = |separator| Fit::measure(body, separator, cards);
    let mut fits: Vec<_> = candidates.iter().map(measure).collect();
    fits.sort_by_key(|fit| Reverse((fit.is_plausible(), fit.evidence)));
    if let Some(index) = fits.iter().position(|fit| repeats(fit, &fits[0])) {
        fits[..=index].rotate_right(1);
    }

    let Some(best) = fits.first().filter(|fit| fit.is_plausible()) else {
        let partial = |fit: &&Fit| fit.split_rows > 0 && !is_weak(&fit.dialect.separator);
        if let Some(fit) = fits.iter().find(partial) {
            warnings.push(messages::separator_rare(fit.dialect.separator.describe()));
        }
        return Dialect::trial(&Separator::None, cards);
    };

    let separator = &best.dialect.separator;
    let is_rival = |fit: &&Fit| {
        let other = &fit.dialect.separator;
        // `::` and `:` are one mark seen twice.
        let overlaps = other.first_bytes().first() == separator.first_bytes().first();
        fit.is_plausible() && 2 * fit.evidence >= best.evidence && !overlaps
    };
    if let Some(rival) = fits[1..].iter().find(is_rival) {
        warnings.push(messages::separator_has_rival(
            separator.describe(),
            rival.dialect.separator.describe(),
        ));
    } else if is_weak(separator) || best.percent_split() < 75 && *separator != Separator::Tab {
        warnings.push(messages::separator_weak(separator.describe()));
    }
    Dialect::trial(separator, cards)
}

/// `;;` beats `;`, unless it is only a table's empty column.
fn repeats(fit: &Fit, single: &Fit) -> bool {
    let Separator::Literal(mark) = &fit.dialect.separator else { return false };
    let ours = &single.dialect.separator;
    repeated(mark).is_some()
        && ours.first_bytes().starts_with(&mark.as_bytes()[..1])
        && !matches!(ours, Separator::Literal(text) if text.len() > 1)
        && fit.is_plausible()
        && 10 * fit.split_rows >= 9 * single.split_rows
        && (single.is_ragged || !ours.makes_tables())
}
