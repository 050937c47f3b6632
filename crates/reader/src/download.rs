//! Cards as a CSV file that opens safely in a spreadsheet, and reads back as exactly those cards.

use std::borrow::Cow;

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use crate::encoding::Decoded;

/// Excel reads a file as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

const HEADERS: [&str; 2] = ["\"front\",\"back\"", "\"front\",\"back\",\"group\""];

/// Writes each card's front and back, and a third column if some card has a group.
pub fn to_csv<'a>(
    cards: impl IntoIterator<Item = (&'a str, &'a str, Option<&'a str>)>,
) -> csv::Result<Vec<u8>> {
    let cards: Vec<_> = cards.into_iter().collect();
    let columns = 2 + usize::from(cards.iter().any(|(.., group)| group.is_some()));
    let mut writer = writer();
    writer.write_record(&["front", "back", "group"][..columns])?;
    for (front, back, group) in cards {
        let fields = [front, back, group.unwrap_or_default()].map(with_formula_guard);
        writer.write_record(fields[..columns].iter().map(|field| field.as_bytes()))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// Writes any rows as safely. They may differ in length, and a negative number stays a number.
pub fn table_to_csv(rows: impl IntoIterator<Item = Vec<String>>) -> csv::Result<Vec<u8>> {
    let mut writer = writer();
    for row in rows {
        writer.write_record(row.iter().map(|field| match field.parse::<i64>() {
            Ok(number) if number < 0 => field.clone(),
            _ => with_formula_guard(field).into_owned(),
        }))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn writer() -> Writer<Vec<u8>> {
    WriterBuilder::new()
        .flexible(true)
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK))
}

/// Whether a file starts as [`to_csv`] writes it. Its first 32 bytes are enough to tell.
pub fn is_download(start: &[u8]) -> bool {
    let has = |header: &&str| {
        start
            .strip_prefix(BYTE_ORDER_MARK.as_bytes())
            .and_then(|rest| rest.strip_prefix(header.as_bytes()))
            .is_some_and(|rest| rest.starts_with(b"\r") || rest.starts_with(b"\n"))
    };
    HEADERS.iter().any(has)
}

/// A download that nothing has rewritten has its byte-order mark, and every field in quotes.
pub fn is_intact(decoded: &Decoded<'_>) -> bool {
    let mut lines = decoded.text.lines();
    let is_quoted = |line: &str| line.starts_with('"') && line.ends_with('"');
    decoded.has_byte_order_mark
        && lines.next().is_some_and(|first| first == "front,back" || HEADERS.contains(&first))
        && lines.take(100).all(is_quoted)
}

/// A leading apostrophe keeps a spreadsheet from running a field as a formula.
fn with_formula_guard(side: &str) -> Cow<'_, str> {
    if needs_guard(side) { format!("'{side}").into() } else { side.into() }
}

pub fn without_formula_guard(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(field)
}

fn needs_guard(side: &str) -> bool {
    side.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}
