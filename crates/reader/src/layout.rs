//! Decides which rows hold cards, and which columns hold their sides.

use crate::dialect::Dialect;
use crate::header::{self, Role};
use crate::preamble::Preamble;
use crate::rows::{Body, MAX_COLUMNS, Row};
use crate::separator::Separator;
use crate::{Overrides, cloze, html, numbering, side};

pub struct Layout {
    pub title_rows: usize,
    pub header: bool,
    pub front: usize,
    pub back: Option<usize>,
    pub swap: bool,
    pub html: bool,
    /// The first column starts with a list's numbers or bullets.
    pub numbered: bool,
    /// The side that takes the rest of its row, as in `cat,small, furry`.
    pub open_ended: Option<usize>,
    /// Columns that the file itself says are no sides, so leaving them out needs no warning.
    pub extras: Vec<usize>,
    pub labels: Vec<String>,
}

impl Layout {
    pub fn choose(
        sample: &[Row<'_>],
        dialect: &Dialect,
        preamble: &Preamble<'_>,
        overrides: &Overrides,
        warnings: &mut Vec<String>,
    ) -> Self {
        let from_program = preamble.is_from_program();
        let title_rows = if from_program { 0 } else { header::count_title_rows(sample) };
        let table = &sample[title_rows..];
        let header = (overrides.header)
            .unwrap_or_else(|| !preamble.is_anki && header::guess(table, warnings));
        let (header_row, cards) = table.split_at(usize::from(header).min(table.len()));
        let html =
            (overrides.html.or(preamble.html)).unwrap_or_else(|| html::guess(cards, warnings));

        let declared = preamble.column_names.and_then(|text| {
            let names = Body { text, first_line: 1 };
            names.sample(dialect).into_iter().next()
        });
        let headings = header_row.first().or(declared.as_ref());
        let columns = Column::survey(headings, cards, preamble, html);
        let has_cloze =
            !preamble.is_download && cards.iter().any(|row| cloze::has_deletion(row.raw));
        let (front, back) = choose_sides(&columns, has_cloze, overrides);

        let last_side = back.map_or(front, |back| back.max(front));
        let is_open_ended = back.is_some()
            && !from_program
            && width(&dialect.separator, headings, cards).is_some_and(|w| last_side + 1 >= w);

        let first_cells: Vec<_> = cards.iter().map(|row| row.text(0)).collect();
        let numbered = !from_program && numbering::is_list(&first_cells);
        if numbered {
            warnings.push("The numbers or bullets that start the lines were left out.".into());
        }

        let is_extra = |column: &&Column| column.is_bookkeeping || column.role == Some(Role::Extra);
        Self {
            title_rows,
            header,
            front,
            back,
            swap: back.is_some() && overrides.swap == Some(true),
            html,
            numbered,
            open_ended: is_open_ended.then_some(last_side),
            extras: columns.iter().filter(is_extra).map(|c| c.index).collect(),
            labels: columns.into_iter().map(|column| column.label).collect(),
        }
    }
}

/// What the sample shows of one column.
struct Column {
    index: usize,
    label: String,
    role: Option<Role>,
    /// Anki's guid, note type, deck or tags.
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
            let label = texts.first().filter(|_| heading.trim().is_empty());
            Self {
                index,
                label: side::excerpt(label.unwrap_or(&heading)),
                role: header::role(&heading),
                is_bookkeeping: preamble.bookkeeping_columns.contains(&index),
                is_filled: is_common(cells.len()) && !leads_with(numbering::is_marker),
                has_words: is_common(texts.len()) && !leads_with(numbering::is_number),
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
    free.sort_by_key(|column| (column.role == Some(Role::Extra), !column.has_words));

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
