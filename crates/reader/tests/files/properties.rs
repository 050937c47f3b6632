//! What holds for every file. The seed is fixed, so a failure repeats.

use card_reader::{MAX_SIDE_CHARS, Reading, to_csv};
use csv::QuoteStyle;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use unicode_normalization::is_nfc;

use super::saved_ways::write;
use super::{assert_settings_replay, read, read_with, sides};

/// Pieces that mean something to the reader, and a few that don't.
const PIECES: &[&str] = &[
    "cat",
    "é",
    "e\u{301}",
    "猫",
    "שלום",
    "1",
    "1. ",
    "front",
    "back",
    " ",
    "\t",
    "\n",
    "\n\n",
    "\r\n",
    ",",
    ";",
    "|",
    " - ",
    "—",
    ": ",
    "::",
    "\"",
    "'",
    "=",
    "@",
    "#",
    "<br>",
    "<",
    "&amp;",
    "{{c1::",
    "}}",
    "\0",
    "\u{FEFF}",
    "#html:true\n",
    "#tags column:1\n",
    "## ",
    "**",
    "• ",
    "|---|---|\n",
    "Week 1",
    "///",
    "，",
];

fn jumble() -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..40).prop_map(|pieces| pieces.concat())
}

/// Text that tidying leaves alone.
fn side() -> impl Strategy<Value = String> {
    "[a-zé猫\"'=+@,;:|#<&-]{1,6}( [a-z\",;-]{1,6}){0,2}"
}

fn assert_well_formed(reading: &Reading) {
    for card in &reading.cards {
        assert!(!card.front.is_empty());
        assert_eq!(card.back.is_empty(), reading.settings.back == 0);
        for side in [&card.front, &card.back] {
            assert_eq!(*side, side.split_whitespace().collect::<Vec<_>>().join(" "));
            assert!(is_nfc(side) && !side.contains(char::is_control));
            assert!(side.chars().count() <= MAX_SIDE_CHARS);
        }
    }
    assert!(reading.skipped.is_sorted_by_key(|skipped| skipped.line));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 512,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_give_clean_cards_or_a_refusal(file in vec(any::<u8>(), 0..40)) {
        if let Ok(reading) = read(&file) {
            assert_well_formed(&reading);
        }
    }

    #[test]
    fn any_text_gives_clean_cards_and_settings_that_replay(file in jumble()) {
        if let Ok(reading) = read(&file) {
            assert_well_formed(&reading);
            assert_settings_replay(file.as_bytes(), &reading);
        }
    }

    #[test]
    fn a_download_reads_back_as_the_same_cards(file in jumble()) {
        if let Ok(reading) = read(&file) {
            prop_assert_eq!(read(to_csv(&reading.cards)?).unwrap().cards, reading.cards);
        }
    }

    #[test]
    fn what_a_csv_library_writes_is_read_exactly_or_with_a_warning(
        deck in vec((side(), side()), 1..12),
        separator in select(&b",;\t"[..]),
        quoting in select(&[QuoteStyle::Necessary, QuoteStyle::Always][..]),
    ) {
        let deck: Vec<_> = deck.iter().map(|(front, back)| (&**front, &**back)).collect();
        let rows = [("word", "clue")].into_iter().chain(deck.iter().copied());
        let rows: Vec<_> = rows.map(|(front, back)| vec![front.into(), back.into()]).collect();
        let file = write(&rows, separator, quoting);

        let guessed = read(&file).unwrap();
        prop_assert!(sides(&guessed) == deck || !guessed.warnings.is_empty(), "{guessed:?}");

        let separator = char::from(separator).to_string();
        let told = [("separator", &*separator), ("card_separator", "newline"), ("html", "false")];
        let told = read_with(&file, &told).unwrap();
        prop_assert_eq!(sides(&told), deck);
    }
}
