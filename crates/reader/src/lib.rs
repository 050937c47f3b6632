//! Reads the files that people bring: bytes in, cards out.
//!
//! Each step settles one thing and hands it on:
//!
//! 1. `foreign` refuses what isn't a text list, and `encoding` decodes the rest.
//! 2. `preamble` takes the lines in which a file describes itself.
//! 3. `dialect` and `layout` guess what is still open, from a sample of bounded size.
//! 4. `rows` splits the whole text once, and `collector` turns each row into cards.
//!
//! An override beats what the file declares, which beats a guess. A guess that could have gone
//! another way adds a warning, and a line that gives no card is listed with its reason.

mod cloze;
mod collector;
mod dialect;
mod download;
mod encoding;
mod foreign;
mod header;
mod html;
mod layout;
mod numbering;
mod overrides;
mod preamble;
mod reading;
mod rows;
mod separator;
mod side;

pub use download::to_csv;
pub use overrides::Overrides;
pub use reading::{Card, ReadError, Reading, Settings, Skipped};
pub use separator::MAX_SEPARATOR_CHARS;

use collector::Collector;
use dialect::Dialect;
use layout::Layout;
use preamble::Preamble;

/// The largest file that is read.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// The most cards in a deck, and the most lines that may be skipped.
pub const MAX_CARDS: usize = 10_000;
/// The most characters on one side of a card.
pub const MAX_SIDE_CHARS: usize = 1_000;

/// Reads a deck. A file without cards is no error: its skipped lines and warnings say why.
pub fn read(bytes: &[u8], overrides: &Overrides) -> Result<Reading, ReadError> {
    // Before the size: a large workbook needs exporting, not splitting.
    foreign::refuse_binary(bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::too_many_bytes());
    }
    overrides.check_for_clashes()?;

    let mut warnings = Vec::new();
    let decoded = encoding::decode(bytes, overrides.encoding, &mut warnings)?;
    foreign::refuse_markup(&decoded.text)?;

    let (preamble, body) = Preamble::split_off(&decoded, &mut warnings);
    let dialect = Dialect::choose(body, &preamble, overrides, &mut warnings);
    let sample = body.sample(&dialect);
    let layout = Layout::choose(&sample, &dialect, &preamble, overrides, &mut warnings);

    let mut collector = Collector::new(&dialect, &layout, &preamble, decoded.damaged);
    for (index, row) in body.rows(&dialect).enumerate() {
        collector.add(index, &row)?;
    }
    let (cards, skipped) = collector.finish(&mut warnings);

    Ok(Reading {
        cards,
        skipped,
        warnings,
        settings: Settings {
            encoding: encoding::name(decoded.encoding),
            separator: dialect.separator.name(),
            card_separator: dialect.card_separator.name(),
            header: layout.header,
            front: layout.front + 1,
            back: layout.back.map_or(0, |column| column + 1),
            swap: layout.swap,
            html: layout.html,
            quotes: dialect.quotes,
            columns: layout.labels,
        },
    })
}

/// The start of `text`, at most `bytes` long, for guesses whose cost mustn't grow with the file.
fn start_of(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
