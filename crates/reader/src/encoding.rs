//! Turns bytes into text whose lines all end in `\n`.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{ReadError, start_of};

/// Unicode, and the code pages in which Excel saves plain "CSV" around the world. The East Asian
/// ones add no size: any use of `encoding_rs` links their tables.
static ENCODINGS: [&Encoding; 17] = [
    UTF_8,
    UTF_16LE,
    UTF_16BE,
    WINDOWS_1252,
    encoding_rs::WINDOWS_1250,
    encoding_rs::WINDOWS_1251,
    encoding_rs::WINDOWS_1253,
    encoding_rs::WINDOWS_1254,
    encoding_rs::WINDOWS_1255,
    encoding_rs::WINDOWS_1256,
    encoding_rs::WINDOWS_1257,
    encoding_rs::WINDOWS_874,
    encoding_rs::MACINTOSH,
    encoding_rs::SHIFT_JIS,
    encoding_rs::GBK,
    encoding_rs::BIG5,
    encoding_rs::EUC_KR,
];

const SAMPLE_BYTES: usize = 4 * 1024;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    pub has_byte_order_mark: bool,
    /// Some bytes meant nothing in this encoding, and became U+FFFD.
    pub damaged: bool,
}

pub fn name(encoding: &'static Encoding) -> String {
    encoding.name().to_ascii_lowercase()
}

/// Fails with the names that would do.
pub fn named(wanted: &str) -> Result<&'static Encoding, String> {
    ENCODINGS
        .into_iter()
        .find(|encoding| encoding.name().eq_ignore_ascii_case(wanted))
        .ok_or_else(|| format!("one of {}", ENCODINGS.map(name).join(", ")))
}

pub fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<&'static Encoding>,
    warnings: &mut Vec<String>,
) -> Result<Decoded<'a>, ReadError> {
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        return Err(ReadError::Unsupported(
            "This file is saved as UTF-32. Save it as UTF-8, or copy the list and paste it here."
                .into(),
        ));
    }
    let (marked, mark_length) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[mark_length.unwrap_or(0)..];
    let encoding = match chosen.or(marked) {
        Some(encoding) => encoding,
        None => guess(bytes, warnings)?,
    };

    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    if damaged {
        warnings.push(format!(
            "Parts of this file aren't valid {}, so cards with such parts were skipped. Choose \
             another encoding, or save the file as UTF-8.",
            encoding.name()
        ));
    } else if looks_garbled(&text) {
        warnings.push(
            "Some accented letters look garbled, like “Ã©” for “é”. Choose the UTF-8 encoding, or \
             export the list again from where it was made."
                .into(),
        );
    }
    Ok(Decoded {
        text: unify_line_ends(text),
        encoding,
        has_byte_order_mark: marked.is_some(),
        damaged,
    })
}

fn guess(bytes: &[u8], warnings: &mut Vec<String>) -> Result<&'static Encoding, ReadError> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let controls = sample.iter().filter(is_control).count();
    let looks_binary = controls >= 3 && controls * 16 > sample.len();
    let valid = Encoding::utf8_valid_up_to(bytes);

    if valid == bytes.len() && !looks_binary {
        return Ok(UTF_8);
    }
    if let Some(encoding) = unmarked_utf16(sample) {
        return Ok(encoding);
    }
    if looks_binary {
        return Err(ReadError::Unreadable(
            "This doesn't look like a text file. Export the list as CSV or plain text, or copy it \
             and paste it here."
                .into(),
        ));
    }
    if is_mostly_utf8(&bytes[..bytes.len().min(valid + SAMPLE_BYTES)]) {
        return Ok(UTF_8);
    }
    warnings.push(
        "This file isn't UTF-8, so it was read as Windows-1252 (Western European). If any letters \
         look wrong, choose another encoding, or save the file as CSV UTF-8."
            .into(),
    );
    Ok(WINDOWS_1252)
}

/// In any script, UTF-16 pairs its spaces, separators and line ends with a zero byte.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let units = sample.chunks_exact(2);
    let little = units.clone().filter(|u| matches!(u, [1..=127, 0])).count();
    let big = units.filter(|u| matches!(u, [0, 1..=127])).count();
    let prevails = |ours: usize, theirs| ours >= 2 && ours > 4 * theirs && ours * 50 > sample.len();
    match (prevails(little, big), prevails(big, little)) {
        (true, _) => Some(UTF_16LE),
        (_, true) => Some(UTF_16BE),
        _ => None,
    }
}

/// One stray byte in a UTF-8 file shouldn't garble every other accent in it.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= 2 * bad
}

/// UTF-8 that was once read as Windows-1252.
fn looks_garbled(text: &str) -> bool {
    let mut after_marks = start_of(text, SAMPLE_BYTES).split('Ã').skip(1);
    after_marks.any(|rest| rest.starts_with(|next| ('\u{A1}'..='\u{BF}').contains(&next)))
}

fn unify_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text;
    }
    let mut unified = String::with_capacity(text.len());
    let mut pieces = text.split('\r');
    unified.extend(pieces.next());
    for piece in pieces {
        if !piece.starts_with('\n') {
            unified.push('\n');
        }
        unified.push_str(piece);
    }
    Cow::Owned(unified)
}
