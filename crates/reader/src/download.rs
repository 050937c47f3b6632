//! Cards as a CSV file that opens safely in a spreadsheet, and reads back as exactly those cards.

use std::borrow::Cow;

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::encoding::Decoded;

/// Excel reads a file as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Writes each card's front and back.
pub fn to_csv<'a>(cards: impl IntoIterator<Item = (&'a str, &'a str)>) -> csv::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(["front", "back"])?;
    for (front, back) in cards {
        writer.write_record([front, back].map(with_formula_guard).iter().map(|s| s.as_bytes()))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// A download has a byte-order mark, the header `front,back`, and every field in quotes.
pub fn is_download(decoded: &Decoded<'_>) -> bool {
    let mut lines = decoded.text.lines();
    let is_quoted = |line: &str| line.starts_with('"') && line.ends_with('"');
    decoded.has_byte_order_mark
        && matches!(lines.next(), Some("front,back" | "\"front\",\"back\""))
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
