//! The Worker's parser of theme files, so that the deploy guards just what the Worker will deal.
//! `scripts/lib/theme-files.ts` is the other side.

use daydeck_core::content::theme_file;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// As JSON, with "" for whatever is left out.
#[wasm_bindgen]
pub fn parse(id: &str, text: &str) -> String {
    let theme = theme_file::parse(id, text);
    let cards = theme.cards.iter().map(|card| {
        let [since, until] = card.term.ends();
        json!({
            "word": card.word,
            "clue": card.clue,
            "group": card.group.unwrap_or_default(),
            "level": card.level.map(|level| level.to_string()).unwrap_or_default(),
            "wrong": card.wrong.unwrap_or_default(),
            "since": since,
            "until": until,
        })
    });
    let dates = theme.dates.iter().map(|(month, day)| format!("{month:02}-{day:02}"));
    let [since, until] = theme.term.ends();
    json!({
        "id": id,
        "name": theme.name,
        "emoji": theme.emoji,
        "since": since,
        "until": until,
        "dates": Vec::from_iter(dates),
        "cards": Vec::from_iter(cards),
    })
    .to_string()
}
