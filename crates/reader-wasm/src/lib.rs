//! The card reader for the page, so that reading a large list costs the Worker nothing.
//! `web/decks/reader/` is the other side. Every error is a sentence fit to show.

use card_reader::{Card, Overrides, Reading, Skipped};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The reading as JSON. `overrides` has each name followed by its value.
#[wasm_bindgen]
pub fn read(bytes: &[u8], overrides: Vec<String>) -> Result<String, JsError> {
    let mut chosen = Overrides::default();
    for [name, value] in overrides.as_chunks().0 {
        chosen.set(name, value)?;
    }
    let Reading { cards, skipped, settings, warnings } = card_reader::read(bytes, &chosen)?;
    let card = |Card { front, back, group }| {
        json!({
            "front": front, "back": back, "group": group.unwrap_or_default(),
        })
    };
    let skip = |Skipped { line, reason, text, front, back }| {
        json!({
            "line": line, "reason": reason, "text": text, "front": front, "back": back,
        })
    };
    let mut reading = json!({
        "warnings": warnings,
        "settings": {
            "encoding": settings.encoding,
            "separator": settings.separator,
            "card_separator": settings.card_separator,
            "header": settings.header,
            "front": settings.front,
            "back": settings.back,
            "swap": settings.swap,
            "html": settings.html,
            "quotes": settings.quotes,
            "columns": settings.columns,
        },
    });
    reading["cards"] = cards.into_iter().map(card).collect();
    reading["skipped"] = skipped.into_iter().map(skip).collect();
    Ok(reading.to_string())
}

/// `cells` has each card's front, back and group, which is empty if it has none.
#[wasm_bindgen]
pub fn to_csv(cells: Vec<String>) -> Result<Vec<u8>, JsError> {
    let cards = cells.as_chunks().0.iter().map(|[front, back, group]| {
        (front.as_str(), back.as_str(), Some(group.as_str()).filter(|group| !group.is_empty()))
    });
    Ok(card_reader::to_csv(cards)?)
}

/// A blank side comes back empty: whether that will do depends on the rest of the deck.
#[wasm_bindgen]
pub fn tidy_side(text: &str) -> Result<String, JsError> {
    match card_reader::tidy_side(text) {
        Err(card_reader::SideError::Empty) => Ok(String::new()),
        side => Ok(side?),
    }
}

#[wasm_bindgen]
pub fn tidy_group(text: &str) -> String {
    card_reader::tidy_group(text).unwrap_or_default()
}
