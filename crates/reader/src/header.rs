//! Tells a file's title and column headings from its first card.

use crate::rows::Row;
use crate::{cloze, numbering, side, start_of};

const MAX_TITLE_ROWS: usize = 5;

/// What a heading says about its column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Front,
    Back,
    /// A side, but either one.
    Language,
    /// Not a side.
    Extra,
}

/// Headings in lower case, without spaces, punctuation or a plural s.
const HEADINGS: [(Role, &str); 4] = [
    (
        Role::Front,
        "front frontside sidea side1 term word question prompt phrase expression vocab vocabulary \
         spelling spellingword keyword concept source country state element column1 field1 \
         vorderseite begriff wort frage vokabel recto terme mot anverso término palabra pregunta \
         parola domanda palavra pergunta woord vraag слово вопрос 単語 单词",
    ),
    (
        Role::Back,
        "back backside sideb side2 definition meaning answer clue hint translation description \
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
        "id no nr number note remark comment tag example sentence category topic level unit week \
         lesson chapter type partofspeech pos gender pronunciation image audio deck date",
    ),
];

const TITLE_WORDS: &str = "list words spelling spellings vocabulary vocab glossary flashcards \
                           week unit lesson chapter";

pub fn role(heading: &str) -> Option<Role> {
    // `Word (English)` is the heading `word`.
    let name = start_of(heading, 64).split(['(', '（']).next()?;
    let mut name = side::tidy(name).to_lowercase();
    name.retain(char::is_alphanumeric);
    let singular = name.strip_suffix('s').unwrap_or(&name);
    let has_name = |names: &str| names.split(' ').any(|n| n == name || n == singular);
    let (role, _) = HEADINGS.iter().find(|(_, names)| has_name(names))?;
    Some(*role)
}

fn roles(row: &Row<'_>) -> Vec<Role> {
    row.filled().filter_map(|(_, c)| role(c.raw)).collect()
}

/// `word,meaning` names columns, while `word,palabra` is a card.
fn names_columns(row: &Row<'_>) -> bool {
    match roles(row).as_slice() {
        [] => false,
        [only] => *only == Role::Front && row.filled().count() == 1,
        [first, rest @ ..] => *first == Role::Language || rest.iter().any(|role| role != first),
    }
}

/// How many rows stand above the table.
pub fn count_title_rows(sample: &[Row<'_>]) -> usize {
    let is_lone = |row: &Row<'_>| row.filled().count() == 1 && !cloze::has_deletion(row.raw);
    let lone = sample.iter().take_while(|row| is_lone(row)).count();
    let table = &sample[lone..];
    let has_two_sides = 2 * table.iter().filter(|row| !is_lone(row)).count() > table.len();
    if (1..=MAX_TITLE_ROWS).contains(&lone) && has_two_sides {
        return lone;
    }
    match sample {
        [first, second, ..] if !names_columns(first) && names_columns(second) => {
            usize::from(first.has_gap_before(second) || has_title_word(first))
        }
        _ => 0,
    }
}

/// Whether the table's first row is no card.
pub fn guess(table: &[Row<'_>], warnings: &mut Vec<String>) -> bool {
    let Some((first, rest)) = table.split_first() else {
        return false;
    };
    let roles = roles(first);
    let is_header = names_columns(first) || reads_as_title(first, rest);
    let is_certain = if is_header {
        roles.contains(&Role::Front) && roles.contains(&Role::Back)
    } else {
        roles.is_empty() && !stands_out(first, rest)
    };
    if !is_certain {
        let (line, text) = (first.line, side::excerpt(first.raw));
        let verdict = if is_header {
            "was taken for a heading. If it is a card, turn the header off"
        } else {
            "was kept as a card. If it is a heading, turn the header on"
        };
        warnings.push(format!("Line {line}, “{text}”, {verdict}."));
    }
    if !is_header && let Some(second) = rest.first().filter(|row| names_columns(row)) {
        warnings.push(format!(
            "Line {} looks like a header, but the line above it looks like a card, so both were \
             kept. If they aren't cards, remove them from the file.",
            second.line
        ));
    }
    is_header
}

/// `Week 3 spellings` above single words, or `Unit 2: Animals` above a blank line.
fn reads_as_title(first: &Row<'_>, rest: &[Row<'_>]) -> bool {
    let is_phrase = |row: &Row<'_>| row.raw.trim().contains(' ');
    let is_lone = first.filled().count() == 1;
    let single_words = rest.iter().filter(|row| !is_phrase(row)).count();
    let tops_single_words = is_lone && is_phrase(first) && 2 * single_words > rest.len();
    let set_apart = is_set_apart(first, rest);

    is_lone && !rest.is_empty() && first.raw.trim_end().ends_with(':')
        || tops_single_words && set_apart
        || has_title_word(first) && (tops_single_words || set_apart)
}

fn has_title_word(row: &Row<'_>) -> bool {
    let text = start_of(row.raw, 100).to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic());
    text.trim().contains(' ') && words.any(|word| TITLE_WORDS.split(' ').any(|w| w == word))
}

/// A blank line follows the first row, and not the second.
fn is_set_apart(first: &Row<'_>, rest: &[Row<'_>]) -> bool {
    match rest {
        [second, third, ..] => first.has_gap_before(second) && !second.has_gap_before(third),
        _ => false,
    }
}

/// Set apart, or alone in starting every cell with a capital, or in having no digits in a column.
fn stands_out(first: &Row<'_>, rest: &[Row<'_>]) -> bool {
    let has_capitals = |row: &Row<'_>| {
        (row.filled()).all(|(_, cell)| cell.raw.trim_start().starts_with(char::is_uppercase))
    };
    let is_number = |row: &Row<'_>, column| numbering::is_number(&row.text(column));
    let tops_numbers = first
        .filled()
        .any(|(column, _)| !is_number(first, column) && rest.iter().all(|r| is_number(r, column)));
    let tops_lower_case = has_capitals(first) && !rest.iter().any(has_capitals);
    is_set_apart(first, rest) || rest.len() >= 2 && (tops_lower_case || tops_numbers)
}
