//! The card reader for the page, so that reading a large list costs the Worker nothing.
//! `web/decks/reader/` is the other side.

use card_reader::{Overrides, ReadError, Reading};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// As JSON, the `reading` or else the `refusal`. `overrides` has each name followed by its value.
#[wasm_bindgen]
pub fn read(bytes: &[u8], overrides: Vec<String>) -> String {
    match try_read(bytes, &overrides) {
        Ok(reading) => json!({ "reading": reading }),
        Err(refusal) => json!({ "refusal": refusal }),
    }
    .to_string()
}

fn try_read(bytes: &[u8], overrides: &[String]) -> Result<Reading, ReadError> {
    let mut chosen = Overrides::default();
    for [name, value] in overrides.as_chunks().0 {
        chosen.set(name, value)?;
    }
    card_reader::read(bytes, &chosen)
}

/// `cells` has each card's front, back and group, which is empty if it has none.
#[wasm_bindgen]
pub fn to_csv(cells: Vec<String>) -> Result<Vec<u8>, JsError> {
    let cards = cells.as_chunks().0.iter().map(|[front, back, group]| {
        (front.as_str(), back.as_str(), Some(group.as_str()).filter(|group| !group.is_empty()))
    });
    Ok(card_reader::to_csv(cards)?)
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
