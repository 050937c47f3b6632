//! Tells a file's title and column headings from its first card.

use crate::marker::Marker;
use crate::quiz;
use crate::rows::{Origin, Row};
use crate::shape::{self, Kind, has_title_word, is_listed};
use crate::{cloze, side, start_of};
use unicode_normalization::UnicodeNormalization;

const MAX_TITLE_ROWS: usize = 20;

/// What a heading says about its column.
/// Of two words in one heading, as in `Example translation`, the later role here counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Front,
    /// A side, but either one.
    Language,
    Back,
    /// Names the card's group.
    Group,
    /// Not a side.
    Extra,
}

fn known(name: &str) -> Option<Role> {
    use Role::*;
    let singular = name.strip_suffix('s').unwrap_or(name);
    let lists = [(Front, "front"), (Back, "back"), (Language, "language"), (Extra, "extra")];
    let mut lists = lists.into_iter().chain([(Group, "group")]);
    lists.find(|(_, list)| is_listed(list, name) || is_listed(list, singular)).map(|it| it.0)
}

/// `Word (English)` is the heading `word`.
fn words(heading: &str) -> Vec<String> {
    let name = start_of(heading, 64).split(['(', '（']).next().unwrap_or_default();
    let is_accent = |c: &char| ('\u{300}'..='\u{36F}').contains(c);
    let name = side::tidy(name).to_lowercase().replace('#', " no ");
    let name: String = name.nfd().filter(|c| !is_accent(c)).nfc().collect();
    name.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).map(String::from).collect()
}

fn exact_role(heading: &str) -> Option<Role> {
    known(&words(heading).concat())
}

/// A heading of a few words has the role of the one that is known, as in `Short explanation`.
pub fn role(heading: &str) -> Option<Role> {
    let words = words(heading);
    let of_a_word = || words.iter().filter(|_| words.len() <= 3).filter_map(|w| known(w)).max();
    known(&words.concat()).or_else(of_a_word)
}

fn roles(row: &Row<'_>, role: fn(&str) -> Option<Role>) -> Vec<Role> {
    row.filled().filter_map(|(_, cell)| role(cell.raw)).collect()
}

fn has_capitals(row: &Row<'_>) -> bool {
    row.filled().all(|(_, cell)| cell.raw.trim_start().starts_with(char::is_uppercase))
}

/// `word,meaning` names columns, while `word,palabra` and `front door,back door` are cards.
pub fn names_columns(row: &Row<'_>) -> bool {
    let (exact, all) = (roles(row, exact_role), roles(row, role));
    let is_all_known = all.len() == row.filled().count() && has_capitals(row);
    match all.as_slice() {
        [] => false,
        [_] => exact == [Role::Front] && row.is_lone,
        _ if exact.is_empty() && !is_all_known || shape::is_numbered_title(row.raw) => false,
        [first, rest @ ..] => *first == Role::Language || rest.iter().any(|role| role != first),
    }
}

pub fn names_every_column(row: &Row<'_>) -> bool {
    roles(row, exact_role).len() == row.filled().count()
}

/// The columns of the front and the back, if the row names both beyond doubt.
pub fn sides(row: &Row<'_>) -> Option<(usize, usize)> {
    let find = |role| row.cells.iter().position(|cell| exact_role(cell.raw) == Some(role));
    find(Role::Front).zip(find(Role::Back))
}

/// Markdown needs a header, so a table without one has its first card there.
pub fn heads_table(row: &Row<'_>) -> bool {
    let is_lower = |text: &str| text.trim_start().starts_with(char::is_lowercase);
    let is_numbered = row.first.starts_with(|c: char| c.is_ascii_digit());
    names_columns(row) || !is_numbered && !row.filled().any(|(_, cell)| is_lower(cell.raw))
}

/// How many rows stand above the table.
pub fn count_title_rows(sample: &[Row<'_>]) -> usize {
    let top = || sample.iter().take(MAX_TITLE_ROWS + 1);
    if let Some(index) = top().position(quiz::has_options) {
        return index;
    }
    let is_lone = |row: &Row<'_>| row.is_lone && !cloze::has_deletion(row.raw);
    let is_title =
        |row: &Row<'_>| is_lone(row) || has_title_word(row.raw) || shape::is_sentence(row.raw);
    for (index, row) in top().enumerate().take(8).filter(|(_, row)| !row.is_lone) {
        if names_columns(row)
            && (sample[..index].iter().all(is_title) || row.follows_gap && index <= 2)
        {
            return index;
        }
    }
    let lone = sample.iter().take_while(|row| is_lone(row)).count();
    let table = &sample[lone..];
    let has_two_sides = 2 * table.iter().filter(|row| !is_lone(row)).count() > table.len();
    if lone <= MAX_TITLE_ROWS && has_two_sides { lone } else { 0 }
}

/// Past this much `evidence` a row is a header, and within 1 of it there is room for doubt.
pub const ENOUGH: f32 = 2.1;

/// How much speaks for the table's first row being no card: its words, and how it differs from the rest.
pub fn evidence(first: &Row<'_>, rest: &[Row<'_>]) -> f32 {
    if sides(first).is_some()
        || quiz::has_options(first)
        || names_columns(first) && first.cells.len() > 1
    {
        return f32::INFINITY;
    }
    let is_odd = |&(column, cell): &(usize, &crate::rows::Cell<'_>)| {
        let below =
            Vec::from_iter(rest.iter().filter(|row| !row.is_lone).map(|row| row.text(column)));
        let kind = |text: &str| (Kind::of(text), shape::is_label(text));
        below.len() >= 2
            && Kind::of(cell.raw) != Kind::Other
            && kind(cell.raw) != kind(&below[0])
            && below.iter().all(|text| kind(text) == kind(&below[0]))
    };
    let tops_lower_case = rest.len() >= 2 && has_capitals(first) && !rest.iter().any(has_capitals);
    let signs = [
        (names_columns(first) || reads_as_title(first, rest), 3.0),
        (first.origin == Origin::TableHead && heads_table(first), 3.2),
        (!first.is_lone && !roles(first, role).is_empty(), 1.0),
        (!first.is_lone && !roles(first, exact_role).is_empty(), 0.2),
        (!first.is_lone && tops_lower_case || is_set_apart(rest), 1.2),
    ];
    let odd = if first.is_lone { 0 } else { first.filled().filter(is_odd).count() };
    2.2 * odd as f32 + signs.iter().filter(|it| it.0).map(|it| it.1).sum::<f32>()
}

/// `Week 3 spellings` above single words, or `Unit 2: Animals` above a blank line.
fn reads_as_title(first: &Row<'_>, rest: &[Row<'_>]) -> bool {
    if Marker::starting(first.raw).is_some() {
        return false;
    }
    let is_phrase = |row: &Row<'_>| row.raw.trim().contains(' ');
    let is_lone = first.is_lone;
    let single_words = rest.iter().filter(|row| !is_phrase(row)).count();
    let tops_single_words = is_lone && is_phrase(first) && 2 * single_words > rest.len();
    let set_apart = is_set_apart(rest);

    is_lone && !rest.is_empty() && first.raw.trim_end().ends_with(':')
        || tops_single_words && set_apart
        || has_title_word(first.raw) && (tops_single_words || set_apart)
}

/// A blank line follows the first row, and not the second.
fn is_set_apart(rest: &[Row<'_>]) -> bool {
    match rest {
        [second, third, ..] => second.follows_gap && !third.follows_gap,
        _ => false,
    }
}
