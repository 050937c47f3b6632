//! The card reader for the page, so that reading a large list costs the Worker nothing.
//! `web/decks/reader/` is the other side.

use card_reader::{Card, Overrides, ReadError, Reading};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// As JSON, the `reading` or else the `refusal`. `overrides` has each name followed by its value.
#[wasm_bindgen]
pub fn read(bytes: &[u8], overrides: Vec<String>) -> String {
    reply(&overrides, |chosen| card_reader::read(bytes, chosen))
}

/// The same for a sheet, whose rows of cells come as JSON.
#[wasm_bindgen]
pub fn read_table(rows: &str, overrides: Vec<String>) -> Result<String, JsError> {
    let rows: Vec<Vec<String>> = serde_json::from_str(rows)?;
    Ok(reply(&overrides, |chosen| card_reader::read_table(&rows, chosen)))
}

fn reply(pairs: &[String], read: impl Fn(&Overrides) -> Result<Reading, ReadError>) -> String {
    let mut chosen = Overrides::default();
    let set = pairs.as_chunks().0.iter().try_for_each(|[name, value]| chosen.set(name, value));
    match set.and_then(|()| read(&chosen)) {
        Ok(reading) => json!({ "reading": reading }),
        Err(refusal) => json!({ "refusal": refusal }),
    }
    .to_string()
}

/// `cells` has each card's front, back, group and wrong options, the last a line each.
#[wasm_bindgen]
pub fn to_csv(cells: Vec<String>) -> Result<Vec<u8>, JsError> {
    let cards = cells.as_chunks().0.iter().map(|[front, back, group, wrong]| Card {
        front: front.clone(),
        back: back.clone(),
        group: card_reader::tidy_group(group),
        wrong: wrong.lines().map(String::from).collect(),
    });
    Ok(card_reader::to_csv(&Vec::from_iter(cards))?)
}

/// The options are a line each.
#[wasm_bindgen]
pub fn tidy_wrong(options: &str, back: &str) -> String {
    card_reader::tidy_wrong(options.lines().filter(|_| !back.is_empty()), back).join("\n")
}

/// Nothing if it is too long. A blank side comes back empty: whether that will do depends on the
/// rest of the deck.
#[wasm_bindgen]
pub fn tidy_side(text: &str) -> Option<String> {
    match card_reader::tidy_side(text) {
        Err(card_reader::SideError::Empty) => Some(String::new()),
        side => side.ok(),
    }
}

#[wasm_bindgen]
pub fn tidy_group(text: &str) -> String {
    card_reader::tidy_group(text).unwrap_or_default()
}
