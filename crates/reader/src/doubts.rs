//! What the cards themselves show that calls for a warning.

use message::Message;

use crate::columns::Columns;
use crate::dialect::Dialect;
use crate::rows::{Cell, Quotes, Row};
use crate::separator::Separator;
use crate::shape::count_words;
use crate::{Card, alternation, marker, messages, side};

/// The doubts about a row that gave a card. `place` names the row.
pub fn about_row(
    row: &Row<'_>,
    card: &Card,
    how: &Dialect,
    columns: &Columns,
    place: impl Fn() -> Message,
) -> impl Iterator<Item = Message> {
    let mark = &how.separator;
    let overflows = columns.overflow(row, mark).is_some();
    let is_unused = |&column: &usize| {
        let is_side = column == columns.front || Some(column) == columns.back;
        let is_in_side = is_side || overflows && Some(column) > columns.open_ended;
        !is_in_side && columns.quiz.is_none() && !columns.extras.contains(&column)
    };
    // Two unrelated quotation marks may have made one cell out of several cards.
    let joins = |it: &Cell<'_>| {
        it.raw.contains('\n') && it.raw.lines().skip(1).all(|it| mark.occurs_in(it))
    };
    let has_tab =
        *mark == Separator::None && row.is_lone && marker::without(row.raw).trim().contains('\t');
    let is_turned = how.alternates() && alternation::is_out_of_step(&card.front, &card.back);
    let doubts = [
        row.filled()
            .map(|it| it.0)
            .find(is_unused)
            .map(|it| messages::column_unused(it + 1, place())),
        overflows.then(|| messages::extra_separator(mark.describe(), place())),
        row.is_split_otherwise.then(|| messages::split_otherwise(mark.describe(), place())),
        has_tab.then(|| messages::tab_in_word(place())),
        row.cells
            .iter()
            .any(|it| it.quotes == Quotes::Stray)
            .then(|| messages::stray_quote(place())),
        row.cells
            .iter()
            .any(|it| it.quotes == Quotes::Closed && joins(it))
            .then(|| messages::quotes_join_lines(place())),
        is_turned.then(|| messages::sides_out_of_step(place())),
    ];
    doubts.into_iter().flatten()
}

/// Warns of letters that were lost or garbled before the file came here.
pub fn about_letters(cards: &[Card]) -> Option<Message> {
    let is_lost = |side: &str| {
        let is_inside = |(a, b): (&str, &str)| {
            a.ends_with(char::is_lowercase) && b.starts_with(char::is_lowercase)
        };
        let is_asked = side.split_once('?').is_some_and(is_inside) && !side.contains('/');
        is_asked || side.contains('\u{FFFD}') || side.starts_with("???")
    };
    // UTF-8 that was read as Windows-1252 is UTF-8 again when it is written so.
    let is_garbled = |side: &str| {
        let (bytes, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(side);
        !is_lossy && str::from_utf8(&bytes).is_ok()
    };
    let sides = || cards.iter().flat_map(|card| [&card.front, &card.back]);
    let lost = sides().find(|it| is_lost(it)).map(|it| messages::letters_lost(side::excerpt(it)));
    let garbled = sides().find(|it| !it.is_ascii() && is_garbled(it));
    lost.or(garbled.map(|it| messages::letters_garbled(side::excerpt(it))))
}

/// Warns where the fronts read like the backs' meanings or their answers.
pub fn about_order(cards: &[Card]) -> Option<Message> {
    let cards = &cards[..cards.len().min(100)];
    let most = |test: fn(&Card) -> bool| {
        cards.len() >= 3 && 4 * cards.iter().filter(|card| test(card)).count() >= 3 * cards.len()
    };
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
