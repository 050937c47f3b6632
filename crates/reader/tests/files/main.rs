//! Reading the files that people bring. Most cases are data, which `corpus` scores.

mod corpus;
mod documents;
mod downloads;
mod encodings;
mod limits;
mod overrides;
mod properties;
mod refusals;
mod saved_ways;

use card_reader::{Overrides, ReadError, Reading};

type Pairs<'a> = &'a [(&'a str, &'a str)];

const PETS: Pairs = &[("cat", "gato"), ("dog", "perro")];

const ANIMALS: Pairs = &[("cat", "gato"), ("dog", "perro"), ("cow", "vaca"), ("hen", "gallina")];
const NAMES: Pairs = &[("cat", ""), ("dog", ""), ("cow", ""), ("hen", "")];

fn read(file: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    read_with(file, &[])
}

fn read_with(file: impl AsRef<[u8]>, pairs: Pairs) -> Result<Reading, ReadError> {
    let mut overrides = Overrides::default();
    for (name, value) in pairs {
        overrides.set(name, value)?;
    }
    card_reader::read(file.as_ref(), &overrides)
}

fn sides(reading: &Reading) -> Vec<(&str, &str)> {
    let cards = reading.cards.iter();
    cards.map(|card| (&*card.front, &*card.back)).collect()
}

/// The page sends the preview's settings back to save, and must get the cards that it showed.
fn assert_settings_replay(file: &[u8], reading: &Reading) {
    let settings = &reading.settings;
    let form: Pairs = &[
        ("encoding", &settings.encoding),
        ("separator", &settings.separator),
        ("card_separator", &settings.card_separator),
        ("header", &settings.header.to_string()),
        ("front", &settings.front.to_string()),
        ("back", &settings.back.to_string()),
        ("swap", &settings.swap.to_string()),
        ("html", &settings.html.to_string()),
        ("quotes", &settings.quotes.to_string()),
    ];
    let again = read_with(file, form).unwrap();
    assert_eq!(again.cards, reading.cards);
    assert_eq!(again.skipped, reading.skipped);
    assert_eq!(again.settings, reading.settings);
}
