//! Reads the files that people bring: bytes in, cards out.
//!
//! 1. `foreign` refuses what isn't a list, and `encoding` decodes the rest.
//! 2. `preamble`, `markdown`, `json`, `questions` and `records` turn what a file says of itself into a `Source`.
//! 3. `propose` lists the few plausible ways to split it. Each is tried on a sample, `score` judges the
//!    cards that it gives, and the best is taken. Columns and headers are chosen in the same way.
//! 4. `rows` splits the whole text once, `sections` tells cards from what stands between them,
//!    and `collector` keeps them.
//!
//! An override beats any score. A reading that came close is offered as an alternative, and a line
//! that gives no card is listed with its reason.

mod alternation;
mod cloze;
mod collector;
mod columns;
mod dialect;
mod doubts;
mod download;
mod encoding;
mod foreign;
mod header;
mod html;
mod json;
mod layout;
mod markdown;
mod marker;
mod messages;
mod overrides;
mod preamble;
mod propose;
mod questions;
mod quiz;
mod reading;
mod records;
mod rows;
mod score;
mod sections;
mod separator;
mod shape;
mod side;
mod source;
mod table;

pub use download::{is_download, table_to_csv, to_csv};
pub use messages::MESSAGES;
pub use overrides::Overrides;
pub use reading::{Alternative, Card, ReadError, Reading, Settings, Skipped};
pub use separator::MAX_SEPARATOR_CHARS;
pub use side::{SideError, tidy_group, tidy_side, tidy_wrong};

use markdown::Document;
use preamble::Preamble;
use source::Source;
use table::Table;

/// The largest file that is read, unless it [is a download](is_download).
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// The most cards in a deck, and the most lines that may be skipped.
pub const MAX_CARDS: usize = 10_000;
/// The most characters on one side of a card.
pub const MAX_SIDE_CHARS: usize = 1_000;
/// The most wrong options that a card has of its own, and the most characters in one.
pub const MAX_WRONG: usize = 5;
pub const MAX_WRONG_CHARS: usize = 300;
/// The most characters in a group's name.
pub const MAX_GROUP_CHARS: usize = 80;
/// The most bytes on all sides of a deck. Decoding at most triples a file, but cloze notes repeat
/// their text on each card, so a small file could make a huge deck.
pub const MAX_TEXT_BYTES: usize = 3 * MAX_BYTES;
/// The largest download that is read, which no deck within the other limits passes: quoting at
/// most doubles the text, and a row adds its group and a few marks.
pub const MAX_DOWNLOAD_BYTES: usize = 16 * 1024 * 1024;
const _: () = assert!(
    2 * MAX_TEXT_BYTES + (MAX_CARDS + 1) * (4 * MAX_GROUP_CHARS + 16 + 4 * MAX_WRONG)
        <= MAX_DOWNLOAD_BYTES
);

/// Reads a deck. A file without cards is no error: its skipped lines and warnings say why.
pub fn read(bytes: &[u8], overrides: &Overrides) -> Result<Reading, ReadError> {
    // Before the size: a large workbook needs exporting, not splitting.
    foreign::refuse_binary(bytes)?;
    if bytes.len() > if is_download(bytes) { MAX_DOWNLOAD_BYTES } else { MAX_BYTES } {
        return Err(ReadError::too_many_bytes());
    }
    let mut warnings = Vec::new();
    let decoded = encoding::decode(bytes, overrides.encoding, &mut warnings)?;
    foreign::refuse_markup(&decoded.text)?;
    let (preamble, body) = Preamble::split_off(&decoded, &mut warnings);
    if bytes.len() > MAX_BYTES && !preamble.is_download {
        return Err(ReadError::too_many_bytes());
    }

    let is_typed = !preamble.is_from_program() && preamble.separator.is_none();
    let is_markdown = is_typed && markdown::is_markdown(&decoded.text);
    let json = json::table(body.text)?;
    let document = (is_markdown && json.is_none()).then(|| Document::parse(&decoded.text));
    let document = document.transpose()?;
    let lines = document.as_ref().map_or(body, Document::body);
    // A table reports the tab as its separator, so any other is a request for the plain lines.
    let is_open = is_typed && overrides.separator.as_ref().is_none_or(|it| it.name() == "tab");
    let labelled = || questions::table(lines).or_else(|| records::table(lines));
    let table = json.or_else(|| is_open.then(labelled)?);
    let source = match (&table, &document) {
        (Some(table), _) => table.source(),
        (_, Some(document)) => Source::of_document(document),
        _ => Source::new(body, preamble),
    };
    Source { encoding: decoded.encoding, is_damaged: decoded.damaged, ..source }
        .read(overrides, warnings)
}

/// Reads a sheet's rows of cells. `<sup>` and `<sub>` in a cell mark raised and lowered text.
pub fn read_table(rows: &[Vec<String>], overrides: &Overrides) -> Result<Reading, ReadError> {
    Table::of_sheet(rows)?.source().read(overrides, Vec::new())
}

/// The start of `text`, at most `bytes` long, for guesses whose cost mustn't grow with the file.
fn start_of(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
