//! Turns bytes into text whose lines all end in `\n`.

use crate::messages;
use message::Message;
use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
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

/// The others that detection can name, so that its result can always be sent back.
static RARE_ENCODINGS: [&Encoding; 11] = [
    encoding_rs::WINDOWS_1258,
    encoding_rs::ISO_8859_2,
    encoding_rs::ISO_8859_4,
    encoding_rs::ISO_8859_5,
    encoding_rs::ISO_8859_6,
    encoding_rs::ISO_8859_7,
    encoding_rs::ISO_8859_8,
    encoding_rs::ISO_8859_13,
    encoding_rs::KOI8_U,
    encoding_rs::IBM866,
    encoding_rs::EUC_JP,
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
pub fn named(wanted: &str) -> Result<&'static Encoding, Message> {
    ENCODINGS
        .into_iter()
        .chain(RARE_ENCODINGS)
        .find(|encoding| encoding.name().eq_ignore_ascii_case(wanted))
        .ok_or_else(|| messages::use_an_encoding(ENCODINGS.map(name).join(", ")))
}

pub fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<&'static Encoding>,
    warnings: &mut Vec<Message>,
) -> Result<Decoded<'a>, ReadError> {
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        return Err(ReadError::Unsupported(messages::file_is_utf32()));
    }
    let (marked, mark_length) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[mark_length.unwrap_or(0)..];
    // Lines may have been added to a marked UTF-8 file in another encoding.
    let encoding = match chosen.or(marked.filter(|&marked| marked != UTF_8)) {
        Some(encoding) => encoding,
        None => guess(bytes, marked.is_some(), warnings)?,
    };

    let (text, damaged) = if is_mixed(bytes, encoding) {
        warnings.push(messages::encodings_mixed(title(encoding)));
        decode_each_line(bytes, encoding)
    } else {
        encoding.decode_without_bom_handling(bytes)
    };
    if damaged {
        warnings.push(messages::encoding_damaged(encoding.name()));
    } else if looks_garbled(&text) {
        warnings.push(messages::letters_garbled());
    }
    Ok(Decoded {
        text: unify_line_ends(text),
        encoding,
        has_byte_order_mark: marked.is_some(),
        damaged,
    })
}

fn guess(
    bytes: &[u8],
    is_marked: bool,
    warnings: &mut Vec<Message>,
) -> Result<&'static Encoding, ReadError> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let controls = sample.iter().filter(is_control).count();
    let looks_binary = !is_marked && controls >= 3 && controls * 16 > sample.len();
    let valid = Encoding::utf8_valid_up_to(bytes);

    if valid == bytes.len() && !looks_binary {
        return Ok(UTF_8);
    }
    if let Some(encoding) = unmarked_utf16(sample).filter(|_| !is_marked) {
        return Ok(encoding);
    }
    if looks_binary {
        return Err(ReadError::Unreadable(messages::file_is_not_text()));
    }
    let Some(encoding) = detect(bytes) else {
        return Ok(UTF_8);
    };
    if !is_mixed(bytes, encoding) {
        warnings.push(messages::encoding_guessed(title(encoding)));
    }
    Ok(encoding)
}

fn title(encoding: &'static Encoding) -> String {
    encoding.name().replacen("windows", "Windows", 1)
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
}

/// The encoding of the lines that aren't UTF-8, or `None` if they are only damaged.
fn detect(bytes: &[u8]) -> Option<&'static Encoding> {
    let has_utf8 = has_utf8_lines(bytes);
    let is_cut_off = |line: &[u8]| str::from_utf8(line).is_err_and(|e| e.error_len().is_none());
    let is_noise = |line: &[u8]| line.iter().all(|&byte| byte.is_ascii() || byte == 0xFF);
    let is_damaged = |line: &[u8]| is_cut_off(line) || is_noise(line) || is_mostly_utf8(line);
    let to_first_fault = Encoding::utf8_valid_up_to(bytes);
    if !has_utf8 && is_mostly_utf8(&bytes[..bytes.len().min(to_first_fault + SAMPLE_BYTES)]) {
        return None;
    }
    let foreign = lines(bytes)
        .filter(|line| str::from_utf8(line).is_err() && !(has_utf8 && is_damaged(line)));
    let sample: Vec<u8> = foreign.flatten().copied().take(SAMPLE_BYTES / 2).collect();
    if sample.is_empty() {
        return None;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let detected = detector.guess(None, Utf8Detection::Deny);

    // The detector knows web pages, which a Mac's code page never wrote.
    let has_mac_accent = |pair: &[u8]| matches!(pair, [b'a'..=b'z', 0x87..=0x90 | 0x9F]);
    let in_latin_words = sample
        .windows(2)
        .all(|pair| pair[0].is_ascii() || pair[1].is_ascii() || pair[0].max(pair[1]) < 0xA8);
    if in_latin_words
        && sample.windows(2).any(has_mac_accent)
        && sample.iter().all(|&byte| byte < 0xE0)
    {
        return Some(encoding_rs::MACINTOSH);
    }
    // A few accents fit many code pages, and the Western one is by far the commonest.
    let accents = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let has_foreign_word = sample.windows(2).any(|pair| !pair[0].is_ascii() && !pair[1].is_ascii());
    let is_western = |byte: &u8| {
        byte.is_ascii()
            || b"\xDF\xE0\xE1\xE2\xE4\xE7\xE8\xE9\xEA\xED\xF1\xF3\xF4\xF6\xFA\xFC".contains(byte)
    };
    let is_thin =
        !has_foreign_word && (accents < 3 || accents < 12 && sample.iter().all(is_western));
    Some(if is_thin { WINDOWS_1252 } else { detected })
}

/// Some lines are UTF-8 and some aren't, as when two files were joined.
fn is_mixed(bytes: &[u8], encoding: &'static Encoding) -> bool {
    encoding != UTF_8
        && encoding.is_ascii_compatible()
        && str::from_utf8(bytes).is_err()
        && has_utf8_lines(bytes)
}

fn has_utf8_lines(bytes: &[u8]) -> bool {
    let starts_sequence = |(&lead, &next): (&u8, &u8)| (lead >= 0xC2) & (next & 0xC0 == 0x80);
    let may_have =
        bytes.iter().zip(bytes.iter().skip(1)).fold(false, |any, pair| any | starts_sequence(pair));
    may_have && lines(bytes).any(|line| !line.is_ascii() && is_surely_utf8(line, 2))
}

/// A word in another encoding can be valid UTF-8 by chance, but then it rarely makes sense.
fn is_surely_utf8(line: &[u8], fewest_wide: usize) -> bool {
    let Ok(line) = str::from_utf8(line) else { return false };
    let is_accent = |c: char| matches!(c, 'À'..='ž' | '‘'..='”');
    let in_word = |a: char, b: char| is_accent(a) && b.is_ascii_alphabetic();
    line.chars().zip(line.chars().skip(1)).any(|(a, b)| in_word(a, b) || in_word(b, a))
        || line.chars().filter(|c| c.len_utf8() >= 3).count() >= fewest_wide
        || line.chars().filter(|c| matches!(c, 'Ά'..='ۿ')).count() >= 3
}

fn decode_each_line(bytes: &[u8], other: &'static Encoding) -> (Cow<'static, str>, bool) {
    let (mut text, mut damaged) = (String::with_capacity(bytes.len()), false);
    for line in lines(bytes) {
        let is_utf8 = is_mostly_utf8(line) && (other.is_single_byte() || is_surely_utf8(line, 1));
        let encoding = if is_utf8 { UTF_8 } else { other };
        let (line, has_errors) = encoding.decode_without_bom_handling(line);
        text.push_str(&line);
        damaged |= has_errors;
    }
    (text.into(), damaged)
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
