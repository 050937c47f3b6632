//! Tells a file's title and column headings from its first card.

use crate::marker::Marker;
use crate::messages;
use crate::quiz::Quiz;
use crate::rows::{Origin, Row};
use crate::shape::{self, has_title_word, is_among};
use crate::{cloze, marker, side, start_of};
use message::Message;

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

/// Headings in lower case, without spaces, punctuation or a plural s.
const HEADINGS: [(Role, &str); 5] = [
    (
        Role::Front,
        "front frontside sidea side1 term word question prompt phrase expression vocab vocabulary \
         spelling spellingword keyword concept source country state element column1 field1 \
         vorderseite begriff wort frage vokabel recto terme mot anverso término palabra pregunta \
         parola domanda palavra pergunta woord vraag слово вопрос 単語 单词",
    ),
    (
        Role::Back,
        "back backside sideb side2 definition meaning mean answer clue hint translation description \
         explanation target capital symbol column2 field2 rückseite bedeutung antwort übersetzung \
         verso définition réponse traduction reverso definición significado respuesta traducción \
         definizione risposta traduzione definição resposta tradução betekenis antwoord vertaling \
         перевод ответ 意味 意思",
    ),
    (
        Role::Language,
        "english spanish french german italian portuguese dutch danish swedish norwegian finnish \
         polish czech russian ukrainian greek latin turkish arabic hebrew hindi chinese japanese \
         korean welsh irish deutsch englisch französisch spanisch español inglés français anglais \
         italiano inglese português inglês nederlands engels",
    ),
    (
        Role::Extra,
        "id no nr number note remark comment tag example sentence level type partofspeech pos \
         gender pronunciation image audio deck date wrong incorrect",
    ),
    (Role::Group, "group category topic theme section unit week lesson chapter"),
];

fn known(name: &str) -> Option<Role> {
    let singular = name.strip_suffix('s').unwrap_or(name);
    let has_name = |names: &str| is_among(names, name) || is_among(names, singular);
    HEADINGS.iter().find(|(_, names)| has_name(names)).map(|(role, _)| *role)
}

/// `Word (English)` is the heading `word`.
fn words(heading: &str) -> Vec<String> {
    let name = start_of(heading, 64).split(['(', '（']).next().unwrap_or_default();
    let name = side::tidy(name).to_lowercase().replace('#', " no ");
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

/// Beyond doubt.
pub fn names_both_sides(row: &Row<'_>) -> bool {
    let roles = roles(row, exact_role);
    roles.contains(&Role::Front) && roles.contains(&Role::Back)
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
    if let Some(index) =
        top().position(|row| row.cells.len() >= 4 && Quiz::headed_by(row).is_some())
    {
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

/// Whether the table's first row is no card. `is_title` is what its section makes of it.
pub fn guess(table: &[Row<'_>], is_title: bool, warnings: &mut Vec<Message>) -> bool {
    let Some((first, rest)) = table.split_first() else {
        return false;
    };
    if names_both_sides(first) || Quiz::headed_by(first).is_some() {
        return true;
    }
    let is_known = !roles(first, exact_role).is_empty();
    let (is_header, is_certain) = if first.origin == Origin::TableHead {
        (heads_table(first), names_columns(first) || first.first.is_empty())
    } else {
        let stands_out = stands_out(first, rest);
        let is_header = is_title
            || names_columns(first)
            || reads_as_title(first, rest)
            || !roles(first, role).is_empty() && stands_out && !first.is_lone;
        (is_header, !is_header && !is_known && !stands_out)
    };
    if !is_certain {
        let (line, text) = (first.line, side::excerpt(first.raw));
        warnings.push(match is_header {
            true => messages::taken_for_header(line, text),
            false => messages::kept_as_card(line, text),
        });
    }
    if !is_header && let Some(second) = rest.first().filter(|row| names_columns(row)) {
        warnings.push(messages::header_under_card(second.line));
    }
    is_header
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

/// Set apart, or alone in starting every cell with a capital, or in having no digits in a column.
fn stands_out(first: &Row<'_>, rest: &[Row<'_>]) -> bool {
    let is_number = |row: &Row<'_>, column| marker::is_number(&row.text(column));
    let tops_numbers = first
        .filled()
        .any(|(column, _)| !is_number(first, column) && rest.iter().all(|r| is_number(r, column)));
    let tops_lower_case = has_capitals(first) && !rest.iter().any(has_capitals);
    is_set_apart(rest) || rest.len() >= 2 && (tops_lower_case || tops_numbers)
}
