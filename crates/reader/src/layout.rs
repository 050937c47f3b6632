//! Decides from the sample where the cards start, and how they are laid out.

use crate::columns::Columns;
use crate::dialect::Dialect;
use crate::preamble::Preamble;
use crate::rows::{Body, Origin, Row};
use crate::sections::{Habits, Part, Sections};
use crate::separator::Separator;
use crate::{Overrides, header, html};
use message::Message;

pub struct Layout {
    pub title_rows: usize,
    pub header: bool,
    /// The line of the Markdown table that the header and the columns belong to.
    pub main_table: Option<usize>,
    pub columns: Columns,
    pub habits: Habits,
    pub swap: bool,
    pub html: bool,
}

impl Layout {
    pub fn choose(
        mut sample: Vec<Row<'_>>,
        dialect: &Dialect,
        preamble: &Preamble<'_>,
        overrides: &Overrides,
        warnings: &mut Vec<Message>,
    ) -> Self {
        let first = sample.iter().position(|row| row.origin != Origin::Heading);
        sample.drain(..first.unwrap_or(sample.len()));
        let main_table =
            sample.first().filter(|row| row.origin != Origin::Text).map(|row| row.line);
        if main_table.is_some() {
            let rows = sample[1..].iter().take_while(|row| row.origin == Origin::TableRow);
            sample.truncate(1 + rows.count());
        }
        sample.retain(|row| row.origin != Origin::Heading);
        let is_typed = main_table.is_none() && !preamble.is_export();
        let separator = if main_table.is_some() { &Separator::Pipe } else { &dialect.separator };
        let habits = if is_typed { Habits::of(&sample) } else { Habits::default() };
        let title_rows = if is_typed { header::count_title_rows(&sample) } else { 0 };
        let mut table = sample.split_off(title_rows);

        // Headings and prose don't show what the columns hold.
        let has_backs = 2 * table.iter().filter(|row| !row.is_lone).count() > table.len();
        let mut sections = Sections::new(&habits, separator, has_backs);
        let mut is_card = (0..table.len())
            .map(|at| {
                !is_typed
                    || matches!(
                        sections.take(&table[at], table.get(at + 1)),
                        Part::Card | Part::Item
                    )
            })
            .collect::<Vec<_>>()
            .into_iter();

        let header = overrides.header.unwrap_or_else(|| match table.as_slice() {
            _ if preamble.is_export() => preamble.is_download,
            [_] if preamble.is_anki => false,
            [first, ..] if first.origin == Origin::TableRow => false,
            _ => header::guess(&table, is_card.as_slice().first() == Some(&false), warnings),
        });
        let header_row = (header && !table.is_empty()).then(|| (table.remove(0), is_card.next()));
        let header_row = header_row.filter(|(row, is_card)| {
            *is_card == Some(true) || !row.is_lone && header::names_columns(row)
        });
        let html =
            (overrides.html.or(preamble.html)).unwrap_or_else(|| html::guess(&table, warnings));
        table.retain(|_| is_card.next() == Some(true));

        let declared = preamble
            .column_names
            .and_then(|text| Body::plain(text, 1).sample(dialect).into_iter().next());
        let headings = header_row.map(|(row, _)| row).or(declared);
        let columns =
            Columns::choose(headings.as_ref(), &table, separator, preamble, overrides, html);
        let swap = columns.back.is_some() && overrides.swap == Some(true);
        Self { title_rows, header, main_table, columns, habits, swap, html }
    }
}
