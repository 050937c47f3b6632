//! Feeds the deck reader any bytes. A first line such as `?separator=tab&back=0` sets overrides.

#![no_main]

use card_reader::{
    Card, MAX_CARDS, Overrides, Reading, Settings, read, tidy_group, tidy_side, to_csv,
};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (overrides, file) = split_off_overrides(input);
    if let Ok(reading) = read(file, &overrides) {
        assert_well_formed(&reading);
        let again = read(file, &replay(&reading.settings)).expect("the settings replay");
        assert_eq!(again.cards, reading.cards);
        assert_download_reads_back(&reading.cards);
    }
});

fn split_off_overrides(input: &[u8]) -> (Overrides, &[u8]) {
    let mut overrides = Overrides::default();
    let (Some(b'?'), Some(end)) = (input.first(), input.iter().position(|&b| b == b'\n')) else {
        return (overrides, input);
    };
    let query = String::from_utf8_lossy(&input[1..end]);
    for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        let _ = overrides.set(name, value);
    }
    (overrides, &input[end + 1..])
}

fn assert_well_formed(reading: &Reading) {
    assert!(reading.cards.len() <= MAX_CARDS && reading.skipped.len() <= MAX_CARDS);
    for card in &reading.cards {
        assert!(!card.front.is_empty());
        assert!(card.back.is_empty() || reading.settings.back != 0);
        for side in [&card.front, &card.back].into_iter().filter(|side| !side.is_empty()) {
            assert_eq!(tidy_side(side).as_ref(), Ok(side));
            assert!(side.trim() == side && !side.contains("  "));
            assert!(!side.contains(char::is_control));
        }
        assert_eq!(card.group.as_deref().and_then(tidy_group), card.group);
    }
    assert!(reading.skipped.is_sorted_by_key(|skipped| skipped.line));
    for skipped in &reading.skipped {
        assert!(skipped.text.chars().count() <= 200);
        for side in [&skipped.front, &skipped.back].into_iter().flatten() {
            assert_eq!(tidy_side(side).as_ref(), Ok(side));
        }
    }
}

fn assert_download_reads_back(cards: &[Card]) {
    let file = to_csv(cards).expect("cards can be written");
    assert_eq!(read(&file, &Overrides::default()).expect("a download is read").cards, cards);
}

fn replay(settings: &Settings) -> Overrides {
    let mut overrides = Overrides::default();
    for (name, value) in [
        ("encoding", settings.encoding.clone()),
        ("separator", settings.separator.clone()),
        ("card_separator", settings.card_separator.clone()),
        ("header", settings.header.to_string()),
        ("front", settings.front.to_string()),
        ("back", settings.back.to_string()),
        ("swap", settings.swap.to_string()),
        ("html", settings.html.to_string()),
        ("quotes", settings.quotes.to_string()),
    ] {
        overrides.set(name, &value).expect("a setting is a valid override");
    }
    overrides
}
