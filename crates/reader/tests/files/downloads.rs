//! A download reads back as the same cards, and typed text is tidied as a file's is.

use card_reader::*;

use super::read;

fn card(front: &str, back: &str, group: Option<&str>) -> Card {
    Card {
        front: front.into(),
        back: back.into(),
        group: group.map(String::from),
        wrong: Vec::new(),
    }
}

fn assert_reads_back(cards: &[Card]) -> Vec<u8> {
    let file = to_csv(cards).unwrap();
    assert!(is_download(&file[..file.len().min(32)]));
    let reading = read(&file).unwrap();
    assert!(reading.cards == cards, "the first is {:?}", reading.cards.first());
    assert_eq!((reading.skipped, reading.warnings), (vec![], vec![]));
    file
}

#[test]
fn groups_get_a_column_only_if_there_are_any() {
    let plain = assert_reads_back(&[card("cat", "gato", None)]);
    assert_eq!(plain, "\u{FEFF}\"front\",\"back\"\r\n\"cat\",\"gato\"\r\n".as_bytes());
    assert_reads_back(&[
        card("1. a", "b", Some("=Pets:")),
        card("2. a", "b", None),
        card("front", "back", Some("group")),
    ]);
    assert_reads_back(&[card("Week 1", "", Some("# One")), card("---", "", Some("<b>"))]);
    assert_reads_back(&[card("{{c1::a}}", "<br>", None)]);
    let question = Card { wrong: vec!["=2".into(), "b, c".into()], ..card("1?", "a", None) };
    assert_reads_back(&[question, card("2?", "b", None)]);
    assert!(!is_download(b"front,back\r\ncat,gato"));
}

#[test]
fn the_pages_download_in_utf_16_with_tabs_reads_back() {
    let cards = [card("1. a, b", "=c", Some("Pets")), card("Week 1", "<b>\"", None)];
    let text = String::from_utf8(to_csv(&cards).unwrap()).unwrap().replace("\",\"", "\"\t\"");
    let file = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    assert!(is_download(&file));
    let reading = read(&file).unwrap();
    assert_eq!((reading.cards, reading.warnings), (cards.into(), vec![]));
}

#[test]
fn the_largest_deck_reads_back() {
    let side = "\"".repeat(MAX_TEXT_BYTES / MAX_CARDS / 2);
    let cards = vec![card(&side, &side, Some(&"🐈".repeat(MAX_GROUP_CHARS))); MAX_CARDS];
    let mut file = assert_reads_back(&cards);
    assert!(file.len() > 7 * MAX_BYTES);
    file.resize(MAX_DOWNLOAD_BYTES + 1, b'\n');
    assert!(matches!(read(file), Err(ReadError::TooLarge(_))));
}

#[test]
fn only_a_download_may_be_larger_than_other_files() {
    let mut file = to_csv(&[]).unwrap();
    file.extend(b"cat,gato");
    file.resize(MAX_BYTES + 1, b'\n');
    assert!(matches!(read(file), Err(ReadError::TooLarge(_))));
}

#[test]
fn typed_text_is_tidied() {
    assert_eq!(tidy_side(" cafe\u{301}\n\tnoir\0 ").as_deref(), Ok("café noir"));
    assert_eq!(tidy_side(" \u{200B}"), Err(SideError::Empty));
    assert_eq!(tidy_side(&"é".repeat(MAX_SIDE_CHARS + 1)), Err(SideError::TooLong));
    assert_eq!(tidy_group(" Week\n1 ").as_deref(), Some("Week 1"));
    assert_eq!(tidy_group(" "), None);
}
