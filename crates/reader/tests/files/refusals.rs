//! Files that aren't text lists.

use card_reader::{MAX_BYTES, ReadError};

use super::{read, sides};

#[test]
fn other_formats_are_refused_with_a_way_out() {
    let files: &[(&[u8], &str)] = &[
        (b"PK\x03\x04..xl/workbook.xml", "CSV UTF-8"),
        (b"PK\x03\x04..application/vnd.oasis.opendocument.spreadsheet", "workbook"),
        (b"PK\x03\x04..collection.anki21b", "Notes in Plain Text"),
        (b"PK\x03\x04..word/document.xml", "document"),
        (b"PK\x03\x04..cards.csv", "Unpack"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "Office"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "image"),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF", "image"),
        (b"RIFF\0\0\0\0WEBP", "image"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "image"),
        (b"{\\rtf1 cat}", "document"),
        (b"<!DOCTYPE html>\n<html></html>\n", "web page"),
    ];
    for (file, advice) in files {
        let error = read(file).unwrap_err();
        assert!(
            matches!(&error, ReadError::Unsupported(m) if m.to_string().contains(advice)),
            "{error}"
        );
    }
}

#[test]
fn a_large_package_is_told_how_to_export() {
    let mut file = b"PK\x03\x04..collection.anki2".to_vec();
    file.resize(MAX_BYTES + 1, 0);
    assert!(matches!(read(file), Err(ReadError::Unsupported(_))));
}

#[test]
fn unknown_binary_data_is_unreadable() {
    let files: [&[u8]; 4] = [
        &Vec::from_iter(0..=255),
        b"c\0a\0t\0,\0",
        b"\xFF\xFE\0\0c\0\0\0a\0\0\0t\0\0\0",
        b"[{\"a\": 1,\n}]",
    ];
    for (file, cause) in files.iter().zip(["text", "UTF-16", "UTF-8", "before line 2"]) {
        assert!(
            matches!(read(file), Err(ReadError::Unreadable(m)) if m.to_string().contains(cause))
        );
    }
}

#[test]
fn damage_costs_only_its_own_line() {
    let reading = read(b"\xEF\xBB\xBFcaf\xC3\xA9,th\xC3\xA9\nbad\xFF,x").unwrap();
    assert_eq!(sides(&reading), [("café", "thé")]);
    assert_eq!(reading.skipped[0].line, 2);
}
