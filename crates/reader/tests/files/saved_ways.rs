//! One small deck, saved in every combination of the ordinary ways.

use csv::{QuoteStyle, WriterBuilder};

use super::{Pairs, read, sides};

const DECK: Pairs = &[
    ("café", "coffee, black"),
    ("l’été", "says \"summer\"; warm"),
    ("5 €", "five euros"),
    ("yo-yo", "a toy: round"),
];

/// Rows above the cards.
const TOPS: [Pairs; 4] = [
    &[],
    &[("Word", "Meaning")],
    &[("French, week 1", "")],
    &[("French", ""), ("", ""), ("front", "back")],
];

/// Each takes the cards' rows, and makes them a little less clean.
const HABITS: [fn(&mut Vec<Vec<String>>); 4] = [
    |_| {},
    |rows| rows.insert(2, vec![String::new(); 2]),
    |rows| rows.iter_mut().for_each(|row| row.push(String::new())),
    |rows| rows.iter_mut().flatten().for_each(|cell| *cell = format!(" {cell}  ")),
];

fn tables() -> Vec<String> {
    let to_rows = |pairs: Pairs| -> Vec<Vec<String>> {
        pairs.iter().map(|&(a, b)| vec![a.into(), b.into()]).collect()
    };
    let mut tables = Vec::new();
    for (top, habit) in TOPS.iter().flat_map(|top| HABITS.map(|habit| (top, habit))) {
        let mut cards = to_rows(DECK);
        habit(&mut cards);
        let rows = [to_rows(top), cards].concat();
        for separator in *b",;\t|" {
            for quoting in [QuoteStyle::Necessary, QuoteStyle::Always] {
                tables.push(write(&rows, separator, quoting));
            }
        }
    }
    tables
}

pub fn write(rows: &[Vec<String>], separator: u8, quoting: QuoteStyle) -> String {
    let mut builder = WriterBuilder::new();
    builder.delimiter(separator).quote_style(quoting).flexible(true);
    let mut writer = builder.from_writer(Vec::new());
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn encodings(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{FEFF}{text}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [
        text.into(),
        marked.as_str().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(text).0.into(),
    ]
}

#[test]
fn every_way_gives_the_same_cards() {
    for table in tables() {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = table.replace('\n', line_end);
            for file in encodings(&text) {
                let reading = read(&file).unwrap();
                assert_eq!(sides(&reading), DECK, "{text:?} gave {reading:?}");
            }
        }
    }
}

#[test]
fn lines_are_counted_alike_under_every_line_end() {
    for line_end in ["\n", "\r\n", "\r"] {
        let file = "\ncat,\"one\ntwo\"\n\ndog,\nant,hormiga".replace('\n', line_end);
        assert_eq!(read(file).unwrap().skipped[0].line, 5);
    }
}
