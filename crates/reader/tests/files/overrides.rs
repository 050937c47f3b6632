//! A person's choices beat the reader's guesses.

use card_reader::ReadError;

use super::{read, read_with, sides};

#[test]
fn another_code_page_can_be_chosen() {
    let (file, ..) = encoding_rs::WINDOWS_1251.encode("кот;cat");
    let western = read_with(&file, &[("encoding", "windows-1252")]).unwrap();
    assert_eq!(sides(&western), [("êîò", "cat")]);
    let reading = read_with(&file, &[("encoding", "windows-1251")]).unwrap();
    assert_eq!(sides(&reading), [("кот", "cat")]);
}

#[test]
fn a_bad_value_is_named() {
    for (name, value) in [
        ("encoding", "morse"),
        ("separator", "\""),
        ("card_separator", "far too long to be a separator"),
        ("header", "maybe"),
        ("front", "0"),
        ("back", "-1"),
    ] {
        let error = read_with("cat,gato", &[(name, value)]).unwrap_err();
        assert!(
            matches!(&error, ReadError::BadOverride(m) if m.to_string().contains(name) && m.to_string().contains(value)),
            "{error}"
        );
    }
    let clash = read_with("cat,gato", &[("front", "2"), ("back", "2")]);
    assert!(matches!(clash, Err(ReadError::BadOverride(_))));
}

#[test]
fn columns_are_labelled_by_heading_or_sample() {
    let reading = read("Word,Clue,\ncat,gato,noun").unwrap();
    assert_eq!(reading.settings.columns, ["Word", "Clue", "noun"]);
}
