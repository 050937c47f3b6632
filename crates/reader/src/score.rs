//! What a reading costs: the less its cards look like cards, the more. Every reading of a sample is
//! charged for the same text, so their costs compare. A cost of 1 is about one doubtful card.

use std::collections::HashSet;

use crate::dialect::Dialect;
use crate::header::Role;
use crate::rows::{Cell, Quotes, Row};
use crate::separator::{CardSeparator, Separator, repeated};
use crate::shape::{self, Kind, count_words, is_han};
use crate::{Card, Skipped, alternation, html, marker, start_of};

/// Within this much a row of the best, a reading is worth asking about.
pub const CLOSE: f32 = 0.52;
/// A header that names a side settles which separator is meant.
pub const NAMED: f32 = 200.0;
const NO_BACK: f32 = 0.35;
const NO_CARD: f32 = 2.5;
const ARROWS: [char; 6] = ['=', '>', '→', '⇒', '➔', '↔'];

/// The sum of the costs of those faults that are there.
fn sum<const N: usize>(faults: [(f32, bool); N]) -> f32 {
    faults.iter().filter(|it| it.1).map(|it| it.0).sum()
}

/// What it costs to split at a mark, and what it costs to leave it inside a side.
fn weights(mark: &Separator, before: &str, after: &str) -> (f32, f32) {
    let is_digit = |c: char| c.is_ascii_digit();
    match mark {
        Separator::Tab => (0.0, 3.5),
        Separator::Pipe => (0.1, 2.5),
        Separator::Comma if before.ends_with(is_digit) && after.starts_with(is_digit) => (0.6, 0.3),
        Separator::Comma if after.starts_with(' ') => (0.55, 0.8),
        Separator::Semicolon if after.starts_with(' ') => (0.4, 1.0),
        Separator::Comma => (0.2, 2.0),
        Separator::Semicolon => (0.15, 2.2),
        Separator::Dash => (0.2, 1.7),
        Separator::Colon => (0.3, 1.4),
        Separator::Spaces => (0.15, 0.9),
        _ if mark.is_weak() => (0.6, if before.ends_with(is_han) { 1.1 } else { 0.75 }),
        // Unlike a gap to fill or a pause, `/////` is there only to separate.
        Separator::Literal(it) if repeated(it).is_some_and(|c| !"_.".contains(c)) => (0.1, 2.4),
        Separator::Literal(it) if it.contains(ARROWS) => (0.2, 1.8),
        Separator::Literal(it) if it.contains('_') => (2.0, 0.0),
        _ => (0.3, 1.0),
    }
}

/// The cost of where a row was split, and of the `marks` that are left in its cells. `overflow` is the
/// column that takes the rest of the row, with that text.
pub fn of_row(
    row: &Row<'_>,
    how: &Dialect,
    overflow: Option<(usize, &str)>,
    marks: &[Separator],
) -> f32 {
    let left = row.filled().filter(|it| it.1.quotes != Quotes::Closed).map(|(column, cell)| {
        let weight = if column == 0 && !row.is_lone { 1.4 } else { 1.0 };
        match overflow {
            Some((last, _)) if column > last => 0.0,
            Some((last, rest)) if column == last => left_in(rest, marks),
            _ => weight * left_in(cell.raw, marks),
        }
    });
    if shape::is_rule(row.raw) {
        0.0
    } else {
        left.sum::<f32>() + of_split(row, how) + of_quotes(row, how)
    }
}

/// Spreadsheets quote every cell that needs it, and people quote whatever they like.
fn of_quotes(row: &Row<'_>, how: &Dialect) -> f32 {
    let is_csv = !matches!(how.separator, Separator::Tab | Separator::None);
    let is_alone = row.filled().any(|it| it.1.quotes != Quotes::Closed);
    let cost = |(_, cell): (usize, &Cell<'_>)| match (cell.quotes, cell.raw.trim()) {
        (Quotes::Closed, text) => {
            sum([(0.4, !is_csv && is_alone && !text.contains([',', '"', '\n', '\t']))])
        }
        (_, text) if how.quotes => sum([(0.35, text.contains('"'))]),
        (_, text) => sum([
            (if is_csv { 1.0 } else { 0.3 }, text.starts_with('"') && text.ends_with('"')),
            (1.0, text.contains("\"\"")),
        ]),
    };
    row.filled().map(cost).sum()
}

fn of_split(row: &Row<'_>, how: &Dialect) -> f32 {
    let cells = Vec::from_iter(row.filled().map(|it| it.1).filter(|it| !marker::is_marker(it.raw)));
    let [front, back, ..] = cells[..] else {
        let is_odd = count_words(row.first) > 3 || row.first.contains(|c: char| c.is_ascii_digit());
        let is_cut = row.cells[0].is_blank() && !how.separator.makes_tables();
        // `1 - uno` is likelier a number and its word than an item of a list.
        let is_numeral = row.raw.split_once(" - ").is_some_and(|it| marker::is_number(it.0));
        let shared = f32::from(row.shares_line) * (0.1 + f32::from(is_odd));
        return shared + sum([(NO_CARD, is_cut), (0.25, is_numeral)]);
    };
    let (before, after) = (front.raw.trim(), back.raw.trim());
    let split = match &how.separator {
        _ if front.quotes == Quotes::Closed || back.quotes == Quotes::Closed => 0.0,
        _ if row.is_split_otherwise => 0.9,
        _ if how.alternates() && !alternation::explains(before, after) => 2.2,
        mark if mark.is_line_break() => NO_BACK + sum([(2.0, shape::is_sure_title(before))]),
        mark => weights(mark, front.raw, back.raw).0,
    };
    // As in `cat⇥, gato`, where the tab only lines up the real separator.
    let is_stranded =
        [",", ";", ": ", "- ", "– ", "= ", "| ", ">"].iter().any(|it| after.starts_with(it))
            || before.len() > 1 && !before.contains('&') && before.ends_with([',', ';', ':']);
    // Cells that are all alike may be so many words to learn, and no sides.
    let is_tight =
        matches!(how.separator, Separator::Comma | Separator::Semicolon) && back.raw == after;
    let is_word =
        |it: &&Cell<'_>| shape::is_plain_word(it.raw) && Kind::of(it.raw) == Kind::of(before);
    let are_words = !is_tight && cells.iter().all(is_word);
    let is_in_columns = are_words && row.is_indented && how.separator == Separator::Spaces;
    let is_chinese = |text: &str| text.chars().all(|c| is_han(c) || "， ".contains(c));
    split
        + sum([
            (NO_CARD, is_stranded && !how.separator.is_line_break()),
            // As in `total⇥=SUM(A1)`, where the mark begins the back.
            (1.8, front.raw.ends_with('\t') && back.raw == after && !how.separator.makes_tables()),
            (0.7 * (cells.len() - 2) as f32, are_words),
            (0.65, is_in_columns),
            (
                NO_CARD * cells.len() as f32,
                cells.len() > 2 && how.card_separator == CardSeparator::BlankLine,
            ),
            (0.4, is_in_columns && before.chars().next() == after.chars().next()),
            (0.6, is_chinese(before) && is_chinese(after)),
            (
                1.5,
                shape::is_numbered_title(before) && CardSeparator::Commas.pieces_in(row.raw) >= 4,
            ),
        ])
}

/// A side that still holds separators, line breaks or several Chinese words.
fn left_in(cell: &str, marks: &[Separator]) -> f32 {
    let text = html::to_text(start_of(marker::without(cell).trim(), 1000));
    let cost = |mark: &Separator| {
        // A rule of dashes is not so many hyphens.
        let found = mark.matches(&text).take(4);
        let found =
            found.filter(|at| !mark.is_weak() || !text[..at.start].ends_with(&text[at.clone()]));
        found.map(|at| weights(mark, &text[..at.start], &text[at.end..]).1).sum::<f32>()
    };
    let gaps = text.split([' ', '、']).skip(1).filter(|it| it.starts_with(is_han)).count();
    marks.iter().map(cost).sum::<f32>()
        + 0.7 * gaps as f32
        + 1.6 * text.matches('\n').count() as f32
}

/// The cost of the cards as they came out, and of the lines that gave none.
pub fn of_cards(cards: &[Card], skipped: &[Skipped]) -> f32 {
    let is_one_a_group = cards.len() > 1 && cards.windows(2).all(|it| it[0].group != it[1].group);
    let of_card = |Card { front, back, .. }: &Card| {
        let is_long = back.is_empty() && count_words(front) >= 4;
        sum([(NO_BACK, back.is_empty()), (0.5, is_long), (1.0, is_one_a_group)])
    };
    let of_line = |line: &Skipped| match line.is_no_card() {
        true if shape::is_sure_title(&line.text) => NO_BACK,
        true => 1.0,
        false => NO_CARD,
    };
    cards.iter().map(of_card).chain(skipped.iter().map(of_line)).sum()
}

/// What a column with these `texts` in so many `rows` costs a card as a side, and what it costs to leave
/// out of a list with no backs.
pub fn of_column(texts: &[&str], rows: usize, index: usize, role: Option<Role>) -> (f32, f32) {
    let most =
        |test: fn(&str) -> bool| 3 * texts.iter().filter(|it| test(it)).count() > 2 * texts.len();
    let (cost, worth) = match HashSet::<&&str>::from_iter(texts).len() {
        _ if texts.len() >= 2 && most(shape::is_label) => (1.5, 0.55),
        _ if most(|it| Kind::of(it) == Kind::Sounds) => (1.0, 0.75),
        different if texts.len() >= 4 && 5 * different <= 2 * texts.len() => (1.2, 1.25),
        _ if index == 0 && most(marker::is_number) => (0.31, 0.35),
        _ if most(|it| Kind::of(it) == Kind::Other) => (0.31, 1.45),
        _ => (0.0, 1.75),
    };
    let cost = cost + (1.0 - texts.len() as f32 / rows.max(1) as f32) * NO_CARD / 2.0;
    match role {
        None => (cost, worth),
        Some(Role::Language) => (cost - 0.5, worth + 2.0),
        // As the other side, that is.
        Some(Role::Front | Role::Back) => (cost + 1.0, worth + 2.0),
        Some(Role::Group | Role::Extra) => {
            (cost + 1.3, worth.min(if index == 0 { 0.35 } else { 0.75 }))
        }
    }
}

/// Whether the backs are the fronts again: their plurals, their readings, or examples of them.
pub fn are_repeats(fronts: &[String], backs: &[String]) -> bool {
    let repeats = |(front, back): &(&String, &String)| {
        let word = front.split(' ').max_by_key(|word| word.len()).unwrap_or_default();
        let stem = start_of(word, (word.len() * 2 / 3).max(3)).to_lowercase();
        stem.len() >= 3 && back.to_lowercase().contains(&stem) || shape::is_reading_of(front, back)
    };
    3 * fronts.iter().zip(backs).filter(repeats).count() > 2 * fronts.len()
}
