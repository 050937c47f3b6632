//! Decides which of a table's columns hold the sides.

use crate::header::{self, Role};
use crate::preamble::Preamble;
use crate::quiz::Quiz;
use crate::rows::{MAX_COLUMNS, Row};
use crate::separator::Separator;
use crate::{Overrides, cloze, html, marker, side};

#[derive(Clone, Default)]
pub struct Columns {
    pub front: usize,
    pub back: Option<usize>,
    pub group: Option<usize>,
    /// The side that takes the rest of its row, as in `cat,small, furry`.
    pub open_ended: Option<usize>,
    /// Columns that the file itself says are no sides, so leaving them out needs no warning.
    pub extras: Vec<usize>,
    pub labels: Vec<String>,
    /// A heading says which side is which.
    pub is_named: bool,
    /// The back is the option that its column points to.
    pub quiz: Option<Quiz>,
}

impl Columns {
    pub fn choose(
        headings: Option<&Row<'_>>,
        cards: &[Row<'_>],
        separator: &Separator,
        preamble: &Preamble<'_>,
        overrides: &Overrides,
        html: bool,
    ) -> Self {
        let columns = Column::survey(headings, cards, preamble, html);
        let has_cloze =
            !preamble.is_download && cards.iter().any(|row| cloze::has_deletion(row.raw));
        let quiz = headings.and_then(Quiz::headed_by);
        let mut wanted = overrides.clone();
        if let Some(quiz) = &quiz {
            wanted.front =
                wanted.front.or(Some(quiz.question).filter(|&c| wanted.back != Some(Some(c))));
            wanted.back = wanted.back.or(Some(Some(quiz.key)).filter(|&c| wanted.front != c));
        }
        let (front, back) = choose_sides(&columns, has_cloze, &wanted);

        let last_side = back.map_or(front, |back| back.max(front));
        let is_open_ended = back.is_some()
            && quiz.is_none()
            && !(preamble.is_from_program() && separator.makes_tables() || preamble.is_export())
            && width(separator, headings, cards).is_some_and(|width| last_side + 1 >= width);
        let is_extra =
            |c: &&Column| quiz.is_some() || c.is_bookkeeping || c.role >= Some(Role::Group);
        let is_group =
            |c: &&Column| c.role == Some(Role::Group) && c.index != front && Some(c.index) != back;
        Self {
            front,
            back,
            group: columns.iter().find(is_group).map(|column| column.index),
            open_ended: is_open_ended.then_some(last_side),
            extras: columns.iter().filter(is_extra).map(|column| column.index).collect(),
            is_named: columns.iter().any(|c| matches!(c.role, Some(Role::Front | Role::Back))),
            labels: columns.into_iter().map(|column| column.label).collect(),
            quiz: quiz.filter(|quiz| back == Some(quiz.key)),
        }
    }

    /// For a typed line in a document whose cards are mostly in tables.
    pub fn of_typed_lines(&self) -> Self {
        let back = self.back.and(Some(1));
        Self { back, open_ended: back, ..Self::default() }
    }

    /// For a later table, which may have these columns in another order, or others.
    pub fn under(&self, headings: &Row<'_>) -> Self {
        let labels: Vec<_> = headings.cells.iter().map(|cell| side::excerpt(cell.raw)).collect();
        let roles: Vec<_> = labels.iter().map(|label| header::role(label)).collect();
        let find = |column: usize, role| {
            let ours = self.labels.get(column).filter(|label| !label.is_empty());
            let same =
                ours.and_then(|ours| labels.iter().position(|l| l.eq_ignore_ascii_case(ours)));
            same.or(roles.iter().position(|&theirs| theirs == Some(role)))
        };
        let front = find(self.front, Role::Front);
        let back = self.back.and_then(|back| find(back, Role::Back)).filter(|&c| Some(c) != front);

        let is_same_shape = labels.len() == self.labels.len() && roles.iter().all(Option::is_none);
        let is_side = |&c: &usize| {
            !labels[c].is_empty()
                && !marker::is_number(labels[c].trim_end_matches('.'))
                && roles[c] < Some(Role::Group)
        };
        let usual = [self.front, self.back.unwrap_or(self.front + 1)];
        let mut free = (0..labels.len())
            .filter(|c| !is_same_shape && is_side(c))
            .chain(usual)
            .filter(|&c| Some(c) != front && Some(c) != back);
        Self {
            front: front.or_else(|| free.next()).unwrap_or(0),
            back: self.back.and(back.or_else(|| free.next()).or(self.back)),
            group: roles.iter().position(|&role| role == Some(Role::Group)),
            extras: (0..labels.len()).filter(|&c| roles[c] >= Some(Role::Group)).collect(),
            ..Self::default()
        }
    }

    /// The whole of an open-ended side, if separators in its text split it into several cells.
    pub fn overflow<'r>(&self, row: &Row<'r>, separator: &Separator) -> Option<&'r str> {
        let column = self.open_ended.filter(|column| row.cells.len() > column + 1)?;
        let rest = row.rest_from(column)?.trim_end();
        // Spreadsheets pad rows with empty cells; people don't.
        let is_padding =
            separator.makes_tables() && row.filled().all(|(filled, _)| filled <= column);
        (!is_padding && rest.len() > row.cells[column].raw.len()).then_some(rest)
    }
}

/// What the sample shows of one column.
struct Column {
    index: usize,
    label: String,
    role: Option<Role>,
    /// Anki's guid, note type, deck or tags, or a download's groups.
    is_bookkeeping: bool,
    is_filled: bool,
    /// Filled with more than pictures, sounds or row numbers.
    has_words: bool,
}

impl Column {
    fn survey(
        headings: Option<&Row<'_>>,
        cards: &[Row<'_>],
        preamble: &Preamble<'_>,
        html: bool,
    ) -> Vec<Self> {
        let widths = cards.iter().chain(headings).map(|row| row.cells.len());
        let is_common = |cells: usize| cells > 0 && 4 * cells >= cards.len();
        let survey_one = |index| {
            let heading = headings.map(|row| row.text(index)).unwrap_or_default();
            let mut cells: Vec<_> = cards.iter().map(|row| row.text(index)).collect();
            cells.retain(|cell| !cell.trim().is_empty());
            let mut texts: Vec<_> = (cells.iter())
                .map(|cell| if html { html::to_text(cell) } else { cell.as_ref().into() })
                .collect();
            texts.retain(|text| !text.trim().is_empty());

            let leads_with = |test: fn(&str) -> bool| {
                index == 0
                    && !preamble.is_download
                    && cells.len() > 1
                    && cells.iter().all(|cell| test(cell))
            };
            // `+`, `-` and `*` are fronts, while a list keeps to one bullet.
            let is_list = leads_with(marker::is_marker)
                && cells.iter().all(|cell| cell.trim().len() > 1 || cell.trim() == cells[0].trim());
            let label = texts.first().filter(|_| heading.trim().is_empty());
            Self {
                index,
                label: side::excerpt(label.unwrap_or(&heading)),
                role: header::role(&heading),
                is_bookkeeping: preamble.bookkeeping_columns.contains(&index)
                    || index > 1 && heading == "group",
                is_filled: is_common(cells.len()) && !is_list,
                has_words: is_common(texts.len()) && !leads_with(marker::is_number),
            }
        };
        (0..widths.max().unwrap_or(0)).map(survey_one).collect()
    }
}

/// A heading decides first. After that, the leftmost columns with words are the sides.
fn choose_sides(
    columns: &[Column],
    has_cloze: bool,
    overrides: &Overrides,
) -> (usize, Option<usize>) {
    let chosen = [overrides.front, overrides.back.flatten()];
    let mut free: Vec<_> = (columns.iter())
        .filter(|c| c.is_filled && !c.is_bookkeeping && !chosen.contains(&Some(c.index)))
        .collect();
    free.sort_by_key(|column| (column.role >= Some(Role::Group), !column.has_words));

    let named = |role| free.iter().find(|c| c.role == Some(role)).map(|c| c.index);
    let mut front = overrides.front.or(named(Role::Front));
    let mut back = overrides.back.unwrap_or(named(Role::Back));
    let wants_back = overrides.back.is_none() && back.is_none();

    let mut unnamed: Vec<_> = (free.iter().map(|column| column.index))
        .filter(|&index| front != Some(index) && back != Some(index))
        .take(usize::from(front.is_none()) + usize::from(wants_back))
        .collect();
    unnamed.sort_unstable();
    let mut unnamed = unnamed.into_iter();
    front = front.or_else(|| unnamed.next());
    back = back.or_else(|| unnamed.next());

    // A lone column is a word list, whatever its heading says.
    if front.is_none() && overrides.back.is_none() {
        front = back.take();
    }
    let front = front.unwrap_or(usize::from(back == Some(0)));
    // Cloze notes make backs of their own, so a deck with them is no bare list.
    if has_cloze && overrides.back.is_none() {
        back = back.or(Some((front + 1) % MAX_COLUMNS));
    }
    (front, back)
}

/// How many columns the table is meant to have, if its separator can also occur in a side.
fn width(separator: &Separator, headings: Option<&Row<'_>>, cards: &[Row<'_>]) -> Option<usize> {
    // In `cat,small, furry`, the space marks the second comma as prose.
    let meant = |row: &Row<'_>| {
        let mut spaced = row.cells.iter().skip(1).map(|cell| cell.raw.starts_with(' '));
        let first_prose = spaced.position(|spaced| spaced).filter(|&index| index > 0);
        first_prose.map_or(row.cells.len(), |index| index + 1)
    };
    match separator {
        Separator::Tab | Separator::Pipe | Separator::None => None,
        Separator::Dash | Separator::Colon | Separator::Spaces | Separator::Literal(_) => Some(2),
        Separator::Comma | Separator::Semicolon => (headings.map(|row| row.cells.len()))
            .or_else(|| cards.iter().map(meant).filter(|&width| width > 1).min()),
    }
}
