//! Reads the files that people bring: bytes in, cards out.
//!
//! Each step settles one thing and hands it on:
//!
//! 1. `foreign` refuses what isn't a text list, and `encoding` decodes the rest.
//! 2. `preamble` takes the lines in which a file describes itself, and `markdown` turns Markdown
//!    into plain lines.
//! 3. `guess` and `layout` settle what is still open, from a sample of bounded size.
//! 4. `rows` splits the whole text once, `sections` tells cards from what stands between them,
//!    and `collector` keeps them.
//!
//! An override beats what the file declares, which beats a guess. A guess that could have gone
//! another way adds a warning, and a line that gives no card is listed with its reason.

mod cloze;
mod collector;
mod columns;
mod dialect;
mod doubts;
mod download;
mod encoding;
mod foreign;
mod guess;
mod header;
mod html;
mod layout;
mod markdown;
mod marker;
mod messages;
mod overrides;
mod preamble;
mod quiz;
mod reading;
mod rows;
mod sections;
mod separator;
mod shape;
mod side;

pub use download::{is_download, table_to_csv, to_csv};
pub use messages::MESSAGES;
pub use overrides::Overrides;
pub use reading::{Card, ReadError, Reading, Settings, Skipped};
pub use separator::MAX_SEPARATOR_CHARS;
pub use side::{SideError, tidy_group, tidy_side};

use collector::Collector;
use dialect::Dialect;
use layout::Layout;
use markdown::Document;
use preamble::Preamble;

/// The largest file that is read, unless it [is a download](is_download).
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// The most cards in a deck, and the most lines that may be skipped.
pub const MAX_CARDS: usize = 10_000;
/// The most characters on one side of a card.
pub const MAX_SIDE_CHARS: usize = 1_000;
/// The most characters in a group's name.
pub const MAX_GROUP_CHARS: usize = 80;
/// The most bytes on all sides of a deck. Decoding at most triples a file, but cloze notes repeat
/// their text on each card, so a small file could make a huge deck.
pub const MAX_TEXT_BYTES: usize = 3 * MAX_BYTES;
/// The largest download that is read, which no deck within the other limits passes: quoting at
/// most doubles the text, and a row adds its group and a few marks.
pub const MAX_DOWNLOAD_BYTES: usize = 16 * 1024 * 1024;
const _: () = assert!(
    2 * MAX_TEXT_BYTES + (MAX_CARDS + 1) * (4 * MAX_GROUP_CHARS + 16) <= MAX_DOWNLOAD_BYTES
);

/// Reads a deck. A file without cards is no error: its skipped lines and warnings say why.
pub fn read(bytes: &[u8], overrides: &Overrides) -> Result<Reading, ReadError> {
    // Before the size: a large workbook needs exporting, not splitting.
    foreign::refuse_binary(bytes)?;
    if bytes.len() > if is_download(bytes) { MAX_DOWNLOAD_BYTES } else { MAX_BYTES } {
        return Err(ReadError::too_many_bytes());
    }
    overrides.check_for_clashes()?;

    let mut warnings = Vec::new();
    let decoded = encoding::decode(bytes, overrides.encoding, &mut warnings)?;
    foreign::refuse_markup(&decoded.text)?;

    let (preamble, body) = Preamble::split_off(&decoded, &mut warnings);
    if bytes.len() > MAX_BYTES && !preamble.is_download {
        return Err(ReadError::too_many_bytes());
    }
    let is_markdown = !preamble.is_from_program()
        && preamble.separator.is_none()
        && markdown::is_markdown(&decoded.text);
    let document = is_markdown.then(|| Document::parse(&decoded.text)).transpose()?;
    let (preamble, body, typed, table) = match &document {
        Some(document) => {
            (Preamble::default(), document.body(), document.typed(), document.main_table())
        }
        None => (preamble, body, body, None),
    };

    let dialect = match &document {
        Some(document) if !document.has_typed_lines() => Dialect::of_tables(overrides),
        _ => Dialect::choose(typed, &preamble, overrides, &mut warnings),
    };
    let sample = table.unwrap_or(typed).sample(&dialect);
    let layout = Layout::choose(sample, &dialect, &preamble, overrides, &mut warnings);

    let mut collector = Collector::new(&dialect, &layout, &preamble, decoded.damaged);
    let mut rows = body.rows(&dialect).peekable();
    while let Some(row) = rows.next() {
        collector.add(&row, rows.peek())?;
    }
    let (cards, skipped, doubts) = collector.finish();
    doubts.report(&dialect.separator, is_markdown, &mut warnings);
    let is_ordered = layout.columns.is_named || preamble.is_export();
    if !is_ordered && overrides.front.is_none() && overrides.swap.is_none() {
        warnings.extend(doubts::about_order(&cards));
    }
    if cards.is_empty() && skipped.is_empty() {
        warnings.push(messages::file_is_empty());
    }

    Ok(Reading {
        cards,
        skipped,
        warnings,
        settings: Settings {
            encoding: encoding::name(decoded.encoding),
            separator: dialect.separator.name(),
            card_separator: dialect.card_separator.name(),
            header: layout.header,
            front: layout.columns.front + 1,
            back: layout.columns.back.map_or(0, |column| column + 1),
            swap: layout.swap,
            html: layout.html,
            quotes: dialect.quotes,
            columns: layout.columns.labels,
        },
    })
}

/// The start of `text`, at most `bytes` long, for guesses whose cost mustn't grow with the file.
fn start_of(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
