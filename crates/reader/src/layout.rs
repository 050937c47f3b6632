//! Decides from the sample where the cards start, and how they are laid out.

use message::Message;

use crate::columns::Columns;
use crate::dialect::Dialect;
use crate::preamble::Preamble;
use crate::rows::{Body, Origin, Row};
use crate::sections::{Habits, Part, Sections};
use crate::separator::Separator;
use crate::{Overrides, header, html, messages, side};

pub struct Layout {
    pub title_rows: usize,
    pub header: bool,
    /// The line of the Markdown table that the header and the columns belong to.
    pub main_table: Option<usize>,
    pub columns: Columns,
    pub habits: Habits,
    pub swap: bool,
    pub html: bool,
    pub note: Option<Message>,
    /// Each choice that came close, after what to say of the one that was taken.
    pub rivals: Vec<(Message, Overrides)>,
}

impl Layout {
    pub fn choose(
        rows: &[Row<'_>],
        how: &Dialect,
        file: &Preamble<'_>,
        chosen: &Overrides,
    ) -> Self {
        let mut sample =
            Vec::from_iter(rows.iter().filter(|it| it.origin != Origin::Heading).cloned());
        let main_table =
            sample.first().filter(|row| row.origin != Origin::Text).map(|row| row.line);
        if main_table.is_some() {
            sample.truncate(
                1 + sample[1..].iter().take_while(|it| it.origin == Origin::TableRow).count(),
            );
        }
        let is_typed = main_table.is_none() && !file.is_export();
        let separator = if main_table.is_some() { &Separator::Pipe } else { &how.separator };
        let habits = if is_typed { Habits::of(&sample) } else { Habits::default() };
        let has_titles = is_typed && file.header.is_none();
        let title_rows = if has_titles { header::count_title_rows(&sample) } else { 0 };
        let table = &sample[title_rows..];

        // Headings and prose don't show what the columns hold.
        let has_backs = 2 * table.iter().filter(|row| !row.is_lone).count() > table.len();
        let mut sections = Sections::new(&habits, separator, has_backs);
        let is_card = Vec::from_iter(table.iter().zip(1..).map(|(row, next)| {
            !is_typed || matches!(sections.take(row, table.get(next)), Part::Card | Part::Item)
        }));

        let mut rivals = Vec::new();
        let header = chosen.header.or(file.header).unwrap_or_else(|| match table {
            _ if file.is_export() => file.is_download,
            [_] if file.is_anki => false,
            [first, rest @ ..] if first.origin != Origin::TableRow => {
                let lead =
                    header::evidence(first, rest) + 3.0 * f32::from(!is_card[0]) - header::ENOUGH;
                let say =
                    if lead > 0.0 { messages::taken_for_header } else { messages::kept_as_card };
                let doubt = say(file.place(first.line), side::excerpt(first.raw));
                let chosen = Overrides { header: Some(lead <= 0.0), ..chosen.clone() };
                rivals.extend((lead.abs() < 1.0).then_some((doubt, chosen)));
                lead > 0.0
            }
            _ => false,
        });
        let top = table.first().filter(|_| header).filter(|row| match separator.makes_tables() {
            true => is_card[0] || !row.is_lone && header::names_columns(row),
            // A title such as `French words - Chapter 4` has the separator by chance.
            false => header::names_every_column(row),
        });
        let below = || table.iter().zip(&is_card).skip(header.into());
        let sign = below().find(|it| html::has_sign(it.0.raw)).map(|it| it.0.line);
        let sign = sign.filter(|_| chosen.html.or(file.html).is_none());
        let html = chosen.html.or(file.html).unwrap_or(sign.is_some());
        let note = sign.map(|line| messages::html_removed(file.place(line)));

        let declared = file.column_names.and_then(|text| Body::plain(text, 1).rows(how).next());
        let cards = Vec::from_iter(below().filter(|it| *it.1).map(|it| it.0.clone()));
        let columns = Columns::choose(top.or(declared.as_ref()), &cards, separator, file, chosen);
        let sides =
            |(front, back)| Overrides { front: Some(front), back: Some(back), ..chosen.clone() };
        rivals.extend(columns.rival.map(|it| (messages::columns_have_rival(), sides(it))));
        let swap = columns.back.is_some() && chosen.swap == Some(true);
        Self { title_rows, header, main_table, columns, habits, swap, html, note, rivals }
    }
}
