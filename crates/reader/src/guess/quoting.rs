//! Guesses whether quotation marks wrap cells, as spreadsheets write them, or are text, as
//! Quizlet and people write them.

use super::Dialect;
use crate::messages;
use crate::rows::{Body, Cell, Quotes, Row};
use crate::separator::Separator;
use message::Message;

/// `dialect` is a trial, which honours quotes wherever they could wrap cells.
pub fn guess(body: Body<'_>, dialect: &Dialect, warnings: &mut Vec<Message>) -> bool {
    if !dialect.quotes || !body.text.contains('"') {
        return dialect.quotes;
    }
    let sample = body.sample(dialect);
    let cells = || sample.iter().flat_map(|row| &row.cells);
    let (quoted, bare): (Vec<_>, Vec<_>) = cells().partition(|c| c.quotes == Quotes::Closed);
    let needs_quotes =
        |cell: &&&Cell<'_>| cell.raw.contains(['"', '\n']) || dialect.separator.occurs_in(cell.raw);
    let needed = quoted.iter().filter(needs_quotes).count();
    let stray = cells().filter(|cell| cell.quotes == Quotes::Stray).count();

    if quoted.len() + stray == 0 || needed > 0 && needed >= stray {
        return true;
    }
    // A program that quotes cells would have quoted these too.
    if bare.iter().any(|cell| cell.raw.contains('"')) {
        if needed > 0 {
            warnings.push(messages::quotes_unpaired());
        }
        return false;
    }
    let is_quoted = |row: &&Row<'_>| row.filled().all(|(_, c)| c.quotes == Quotes::Closed);
    if 2 * sample.iter().filter(is_quoted).count() >= sample.len() {
        return true;
    }

    // Excel quotes a comma even where tabs or nothing separate the cells.
    let is_csv = !matches!(dialect.separator, Separator::Tab | Separator::None);
    let wraps = is_csv || quoted.iter().all(|cell| cell.raw.contains(','));
    warnings.push(if wraps { messages::quotes_removed() } else { messages::quotes_kept() });
    wraps
}

/// Whether two unrelated quotation marks may have made one cell out of several cards.
pub fn may_hide_cards(cell: &Cell<'_>, separator: &Separator) -> bool {
    cell.quotes == Quotes::Closed
        && cell.raw.contains('\n')
        && cell.raw.lines().skip(1).all(|line| separator.occurs_in(line))
}
