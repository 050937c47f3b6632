//! Recognises files that aren't text lists, and says how to get one out of them.

use crate::messages;
use infer::MatcherType;
use message::Message;

use crate::{ReadError, start_of};

type Advice = fn() -> Message;

/// Many formats are zip archives, told apart by the names inside.
const ZIP_MEMBERS: &[(&[u8], Advice)] = &[
    (b"collection.anki", messages::file_is_anki),
    (b"xl/", messages::file_is_workbook),
    (b"opendocument.spreadsheet", messages::file_is_workbook),
    (b"Index/Tables", messages::file_is_workbook),
    (b"word/", messages::file_is_document),
    (b"ppt/", messages::file_is_document),
    (b"opendocument.", messages::file_is_document),
];

const SEARCH_BYTES: usize = 8 * 1024;

pub fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    // Some signatures are two letters, which a list may begin with. No list has a zero byte.
    let has_zero = bytes[..bytes.len().min(SEARCH_BYTES)].contains(&0);
    let Some(found) = infer::get(bytes) else { return Ok(()) };
    match (found.matcher_type(), found.extension()) {
        _ if infer::archive::is_zip(bytes) => refuse(zip_advice(bytes)),
        (_, "pdf") => refuse(messages::file_is_pdf),
        (_, "png" | "jpg") => refuse(messages::file_is_image),
        (_, "rtf") => refuse(messages::file_is_document),
        (_, "sqlite") => refuse(messages::file_is_anki),
        (_, "doc" | "xls" | "ppt" | "msi") => refuse(messages::file_is_old_office),
        (MatcherType::Image | MatcherType::Video, _) if has_zero => refuse(messages::file_is_image),
        (MatcherType::Archive, _) if has_zero => refuse(messages::file_is_archive),
        _ => Ok(()),
    }
}

/// A zip names its first member at its start, and all of them at its end.
fn zip_advice(bytes: &[u8]) -> Advice {
    let ends = [bytes.chunks(SEARCH_BYTES).next(), bytes.rchunks(SEARCH_BYTES).next()];
    let holds =
        |name: &[u8]| ends.iter().flatten().any(|it| it.windows(name.len()).any(|it| it == name));
    ZIP_MEMBERS.iter().find(|it| holds(it.0)).map_or(messages::file_is_archive, |it| it.1)
}

/// Asks for both ends of a document, so that a deck about HTML may start with `<html>`.
pub fn refuse_markup(text: &str) -> Result<(), ReadError> {
    let text = text.trim();
    let opening: String = start_of(text, 64).split_whitespace().collect();
    let opening = opening.to_ascii_lowercase();
    let opens = |marks: &[&str]| marks.iter().any(|mark| opening.starts_with(mark));

    if opens(&["<?xml", "<!doctype", "<html", "<svg"]) && text.ends_with('>') {
        return refuse(if text.ends_with("</svg>") {
            messages::file_is_image
        } else {
            messages::file_is_markup
        });
    }
    Ok(())
}

fn refuse(advice: Advice) -> Result<(), ReadError> {
    Err(ReadError::Unsupported(advice()))
}
