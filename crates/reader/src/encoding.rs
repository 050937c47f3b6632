//! Turns bytes into text whose lines all end in `\n`.

use crate::messages;
use message::Message;
use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, REPLACEMENT, UTF_8};

use crate::{ReadError, start_of};

const SAMPLE_BYTES: usize = 4 * 1024;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    pub has_byte_order_mark: bool,
    /// Some bytes meant nothing in this encoding, and became U+FFFD.
    pub damaged: bool,
}

/// Fails with a description of the names that would do.
pub fn named(name: &str) -> Result<&'static Encoding, Message> {
    let found = Encoding::for_label(name.as_bytes()).filter(|&it| it != REPLACEMENT);
    found.ok_or_else(messages::use_an_encoding)
}

pub fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<&'static Encoding>,
    warnings: &mut Vec<Message>,
) -> Result<Decoded<'a>, ReadError> {
    // A byte-order mark outranks both.
    let (text, encoding, damaged) = chosen.unwrap_or_else(|| detect(bytes)).decode(bytes);
    let has_byte_order_mark = Encoding::for_bom(bytes).is_some();
    let opening = start_of(&text, SAMPLE_BYTES);
    let controls = opening.matches(|c: char| c.is_ascii_control() && !c.is_whitespace()).count();
    if controls >= 3 && controls * 16 > opening.len() {
        return Err(ReadError::Unreadable(messages::file_is_not_text()));
    }
    if damaged {
        warnings.push(messages::encoding_damaged(encoding.name()));
    } else if chosen.is_none() && !has_byte_order_mark && encoding != UTF_8 {
        warnings.push(messages::encoding_guessed(encoding.name().replace("windows", "Windows")));
    }
    let has_returns = text.contains('\r');
    let text =
        if has_returns { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text };
    Ok(Decoded { text, encoding, has_byte_order_mark, damaged })
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
