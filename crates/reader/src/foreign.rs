//! Recognises files that aren't text lists, and says how to get one out of them.

use crate::{ReadError, start_of};

const WORKBOOK: &str = "This is a workbook, not a text list. In Excel, choose \
    File > Save As > CSV UTF-8; in Numbers or LibreOffice, export as CSV. Or copy the cells and \
    paste them here.";
const OFFICE: &str = "This is an older or password-protected Office file, not a text list. \
    Save a workbook as CSV UTF-8, or copy the list and paste it here.";
const ANKI: &str = "This is an Anki package (.apkg or .colpkg), not a text list. In Anki, \
    choose File > Export > Notes in Plain Text (.txt).";
const DOCUMENT: &str = "This is a formatted document, not plain text. Copy the list \
    and paste it here, or save it as plain text (.txt).";
const PDF: &str = "This is a PDF, not a text list. Copy the list from it and paste it here, \
    or export the original as CSV or plain text.";
const IMAGE: &str = "This is an image, not a text list. Copy the words with your photo \
    app's text selection, or type them, and paste them here.";
const ARCHIVE: &str = "This is a compressed archive, not a text list. Unpack it and choose \
    the CSV or text file inside, or export the list as CSV.";
const MARKUP: &str = "This is a web page or an XML file, not plain text. Open it, \
    copy the list and paste it here, or export it as CSV.";
const JSON: &str = "This is a JSON file, not a list with one card a line. Export the \
    cards as CSV or plain text.";

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\xD0\xCF\x11\xE0", OFFICE),
    (b"SQLite format 3\0", ANKI),
    (b"{\\rtf", DOCUMENT),
    (b"%PDF-", PDF),
    (b"\x89PNG", IMAGE),
    (b"\xFF\xD8\xFF", IMAGE),
    (b"GIF87a", IMAGE),
    (b"GIF89a", IMAGE),
    (b"II*\0", IMAGE),
    (b"MM\0*", IMAGE),
    (b"\x1F\x8B", ARCHIVE),
    (b"7z\xBC\xAF", ARCHIVE),
    (b"Rar!\x1A", ARCHIVE),
];

/// Many formats are zip archives, told apart by the names inside.
const ZIP_MEMBERS: &[(&[u8], &str)] = &[
    (b"collection.anki", ANKI),
    (b"xl/", WORKBOOK),
    (b"opendocument.spreadsheet", WORKBOOK),
    (b"Index/Tables", WORKBOOK),
    (b"word/", DOCUMENT),
    (b"ppt/", DOCUMENT),
    (b"opendocument.", DOCUMENT),
];

const SEARCH_BYTES: usize = 8 * 1024;

pub fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    let has_at = |offset: usize, mark: &[u8]| bytes.get(offset..offset + mark.len()) == Some(mark);
    let is_webp = has_at(0, b"RIFF") && has_at(8, b"WEBP");
    let is_bitmap = has_at(0, b"BM") && has_at(6, &[0; 4]);
    let is_phone_photo = has_at(0, &[0; 2]) && has_at(4, b"ftyp");

    if has_at(0, b"PK\x03\x04") {
        return refuse(zip_advice(bytes));
    }
    if is_webp || is_bitmap || is_phone_photo {
        return refuse(IMAGE);
    }
    match SIGNATURES.iter().find(|(mark, _)| has_at(0, mark)) {
        Some((_, advice)) => refuse(advice),
        None => Ok(()),
    }
}

/// A zip names its first member at its start, and all of them at its end.
fn zip_advice(bytes: &[u8]) -> &'static str {
    let head = &bytes[..bytes.len().min(SEARCH_BYTES)];
    let tail = &bytes[bytes.len().saturating_sub(SEARCH_BYTES)..];
    let holds = |part: &[u8], name: &[u8]| part.windows(name.len()).any(|window| window == name);
    ZIP_MEMBERS
        .iter()
        .find(|(name, _)| holds(head, name) || holds(tail, name))
        .map_or(ARCHIVE, |(_, advice)| advice)
}

/// Asks for both ends of a document, so that a deck about HTML may start with `<html>`.
pub fn refuse_markup(text: &str) -> Result<(), ReadError> {
    let text = text.trim();
    let opening: String = start_of(text, 64).split_whitespace().collect();
    let opening = opening.to_ascii_lowercase();
    let opens = |marks: &[&str]| marks.iter().any(|mark| opening.starts_with(mark));

    if opens(&["<?xml", "<!doctype", "<html", "<svg"]) && text.ends_with('>') {
        return refuse(if text.ends_with("</svg>") { IMAGE } else { MARKUP });
    }
    if opens(&["{\"", "[{\"", "[[\"", "[\""]) && text.ends_with(['}', ']']) {
        return refuse(JSON);
    }
    Ok(())
}

fn refuse(advice: &str) -> Result<(), ReadError> {
    Err(ReadError::Unsupported(advice.into()))
}
