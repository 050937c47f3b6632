//! Cards as a CSV file that opens safely in a spreadsheet, and reads back as exactly those cards.

use std::borrow::Cow;

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use crate::Card;
use crate::encoding::Decoded;
use crate::separator::Separator;

/// Excel reads a file as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Writes each card's front and back, and columns for groups and wrong options if some card has them.
pub fn to_csv(cards: &[Card]) -> csv::Result<Vec<u8>> {
    let wrong = cards.iter().map(|card| card.wrong.len()).max().unwrap_or(0);
    let columns = 2 + wrong + usize::from(wrong > 0 || cards.iter().any(|it| it.group.is_some()));
    let mut writer = writer();
    writer.write_record(headings().take(columns))?;
    for Card { front, back, group, wrong } in cards {
        let sides = [front.as_str(), back, group.as_deref().unwrap_or_default()].into_iter();
        let fields = sides.chain(wrong.iter().map(String::as_str)).chain(std::iter::repeat(""));
        writer.write_record(fields.take(columns).map(|it| with_formula_guard(it).into_owned()))?;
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

/// Whether a file starts as [`to_csv`] writes it, or as the page saves that: in UTF-16, with tabs. Its
/// first 32 bytes are enough to tell.
pub fn is_download(start: &[u8]) -> bool {
    let start = &start[..start.len().min(32)];
    encoding_rs::Encoding::for_bom(start)
        .is_some_and(|(encoding, _)| separator(&encoding.decode(start).0).is_some())
}

/// That of a text that begins with the header.
fn separator(text: &str) -> Option<Separator> {
    let rest = text.strip_prefix("\"front\"")?;
    let (mark, rest) = rest.split_at_checked(1)?;
    let rest = rest.strip_prefix("\"back\"")?;
    let separator =
        [(",", Separator::Comma), ("\t", Separator::Tab)].into_iter().find(|it| it.0 == mark);
    (rest.starts_with(['\r', '\n']) || rest.starts_with(mark)).then_some(separator?.1)
}

/// The separator of a download that nothing has rewritten, which has its byte-order mark and every
/// field in quotes.
pub fn intact_separator(decoded: &Decoded<'_>) -> Option<Separator> {
    let mut lines = decoded.text.lines();
    let separator = match lines.next()? {
        "front,back" => Separator::Comma,
        first => separator(&decoded.text).filter(|_| has_own_headings(first))?,
    };
    let is_quoted = |line: &str| line.starts_with('"') && line.ends_with('"');
    (decoded.has_byte_order_mark && lines.take(100).all(is_quoted)).then_some(separator)
}

fn has_own_headings(line: &str) -> bool {
    line.split([',', '\t']).zip(headings()).all(|(given, own)| given == format!("\"{own}\""))
}

fn headings() -> impl Iterator<Item = String> {
    ["front", "back", "group"]
        .map(String::from)
        .into_iter()
        .chain((1..).map(|n| format!("wrong {n}")))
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
