//! The limits, and files built to be slow.

use card_reader::{MAX_BYTES, MAX_CARDS, MAX_SIDE_CHARS, ReadError, Reading};

use super::{PETS, read, read_with, sides};

#[test]
fn bytes_are_limited() {
    let mut file = b"cat,gato".to_vec();
    file.resize(MAX_BYTES, b'\n');
    assert_eq!(read(&file).unwrap().cards.len(), 1);
    file.push(b'\n');
    assert!(matches!(read(&file), Err(ReadError::TooLarge(m)) if m.to_string().contains("2 MiB")));
}

#[test]
fn cards_are_limited() {
    let full = "cat,gato\n".repeat(MAX_CARDS);
    assert_eq!(read(&full).unwrap().cards.len(), MAX_CARDS);
    assert!(
        matches!(read(full + "dog,perro"), Err(ReadError::TooLarge(m)) if m.to_string().contains("10,000"))
    );
}

#[test]
fn skipped_lines_are_limited() {
    let read_tabs = |lines| read_with("cat\n".repeat(lines), &[("back", "2")]);
    assert_eq!(read_tabs(MAX_CARDS).unwrap().skipped.len(), MAX_CARDS);
    assert!(matches!(read_tabs(MAX_CARDS + 1), Err(ReadError::Unreadable(_))));
}

#[test]
fn a_side_is_measured_in_composed_characters() {
    let longest = "e\u{301}".repeat(MAX_SIDE_CHARS);
    let reading = read(format!("cat,{longest}\ndog,{longest}x")).unwrap();
    assert_eq!(reading.cards.len(), 1);
    assert_eq!(reading.skipped[0].line, 2);
    assert!(reading.skipped[0].reason.to_string().contains("1,000 characters"));
}

#[test]
fn cloze_notes_cannot_multiply_without_bound() {
    let deletions: String = (1..=20).map(|n| format!("{{{{c{n}::x}}}}")).collect();
    let file = format!("{}{deletions}\n", "a".repeat(700)).repeat(490);
    assert!(matches!(read(file), Err(ReadError::TooLarge(m)) if m.to_string().contains("6 MiB")));
}

/// Quadratic work on any of these would take minutes, and a careless loop would multiply the text.
#[test]
fn a_repetitive_file_gives_no_more_text_than_it_holds() {
    let units = ["\"", "\"a\n", ",\"a", ",", ";", " ", "\n ", " - "];
    let markup = ["<a ", "<!--", "[sound:", "&a", "{{c1::", "\u{301}\u{323}"];
    let mut readings = 0;
    for unit in units.into_iter().chain(markup) {
        let file = format!("a{}", unit.repeat(128 * 1024 / unit.len()));
        let html = ["", "semicolon", "blank-line"]
            .map(|cards| [("html", "true"), ("card_separator", cards)]);
        for overrides in html.iter().map(|pairs| &pairs[..]).chain([&[("separator", "spaces")][..]])
        {
            match read_with(&file, overrides) {
                Ok(Reading { cards, skipped, .. }) => {
                    let text: usize =
                        cards.iter().map(|card| card.front.len() + card.back.len()).sum();
                    assert!(text <= file.len(), "{unit:?} gave {text} bytes");
                    assert!(cards.len() + skipped.len() > 0, "{unit:?} vanished without a word");
                    readings += 1;
                }
                Err(refusal) => {
                    assert!(refusal.to_string().contains("10,000"), "{unit:?}: {refusal}")
                }
            }
        }
    }
    assert!(readings > 40, "only {readings} were read");
}

#[test]
fn a_groups_name_is_cut() {
    let long = read(format!("## {}\n\n- cat\n- dog", "é".repeat(200))).unwrap();
    assert_eq!(long.cards[0].group, Some("é".repeat(80)));
}

#[test]
fn formatting_is_limited() {
    let file = format!("## Stars\n\n{}", "*a".repeat(500_000));
    assert!(
        matches!(read(file), Err(ReadError::TooLarge(m)) if m.to_string().contains("formatting"))
    );
}

#[test]
fn a_huge_quoted_cell_costs_only_its_own_card() {
    for unit in ["one; two - three\n", "x", "a \"\"b\"\", c\td\n", "p\n\n"] {
        let cell = format!("\"{}\"", unit.repeat(62 * 1024 / unit.len()));
        for (file, skipped) in [
            (format!("{cell},ant\ncat,gato\ndog,perro"), 1),
            (format!("ant,{cell}\ncat,gato\ndog,perro"), 1),
            (format!("cat\tgato\nant\t{cell}\ndog\tperro"), 1),
            (format!("word;meaning;notes\ncat;gato;{cell}\ndog;perro;"), 0),
        ] {
            let reading = read(&file).unwrap();
            assert_eq!(
                (&*sides(&reading), reading.skipped.len()),
                (PETS, skipped),
                "{unit:?} in {file:.20}"
            );
        }
    }
}
