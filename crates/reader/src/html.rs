//! Turns the HTML in Anki's fields into plain text.

use std::borrow::Cow;

use crate::rows::Row;
use crate::shape::is_han;

/// Tags that part words, unlike the `<b>` in `un<b>believ</b>able`.
const BREAKS: [&str; 20] = [
    "br",
    "div",
    "p",
    "hr",
    "li",
    "ul",
    "ol",
    "dd",
    "dt",
    "table",
    "tr",
    "td",
    "th",
    "h1",
    "h2",
    "h3",
    "h4",
    "blockquote",
    "pre",
    "img",
];
/// Elements whose content isn't text, and the tags that end them. `rt` is a ruby's reading.
const HIDDEN: [(&str, &[&str]); 4] = [
    ("style", &["</style>"]),
    ("script", &["</script>"]),
    ("rt", &["</rt>", "</ruby>", "<rb>"]),
    ("rp", &["</rp>", "</ruby>", "<rt>"]),
];
/// Anki's sounds and type-in boxes, and what ends them.
const ANKI_MARKS: [(&str, &str); 3] = [("[sound:", "]"), ("[anki:play:", "]"), ("[[type:", "]]")];
const PICTURES_AND_SOUNDS: [&str; 5] = ["<img", "<audio", "<video", "[sound:", "[anki:play:"];
const SURE_SIGNS: [&str; 13] = [
    "<br>", "<br/>", "<br />", "</b>", "</i>", "</u>", "</div>", "</span>", "<img ", "&nbsp;",
    "&amp;", "[sound:", "</ruby>",
];

/// For files that don't say whether they hold HTML.
pub fn guess(sample: &[Row<'_>], warnings: &mut Vec<String>) -> bool {
    let has_sign = |text: &str| text.contains(['<', '&', '[']) && has_any(text, &SURE_SIGNS);
    let found = sample.iter().find(|row| has_sign(row.raw));
    if let Some(row) = found {
        warnings.push(format!(
            "Line {} seems to hold HTML, so tags were removed from every card. To keep them, turn \
             HTML off.",
            row.line
        ));
    }
    found.is_some()
}

pub fn has_picture_or_sound(html: &str) -> bool {
    has_any(html, &PICTURES_AND_SOUNDS)
}

fn has_any(html: &str, marks: &[&str]) -> bool {
    find_any(html, marks).is_some()
}

/// Where the first of these marks starts, in any case.
fn find_any(html: &str, marks: &[&str]) -> Option<usize> {
    let mut starts = html.match_indices(['<', '&', '[']).map(|(at, _)| at);
    starts.find(|&at| marks.iter().any(|mark| starts_with(&html[at..], mark)))
}

fn starts_with(html: &str, mark: &str) -> bool {
    html.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
}

/// Drops the readings in Anki's own notation for ruby, `日本[にほん] 語[ご]`.
pub fn without_readings(text: &str) -> Cow<'_, str> {
    let is_kana = |c: char| matches!(c, 'ぁ'..='ー');
    if !text.contains('[') {
        return text.into();
    }
    let mut plain = String::new();
    for piece in text.split_inclusive(']') {
        match piece.strip_suffix(']').and_then(|piece| piece.rsplit_once('[')) {
            Some((word, reading)) if word.ends_with(is_han) && reading.chars().all(is_kana) => {
                // A space marks where the reading starts to apply.
                let (before, word) = word.rsplit_once(' ').unwrap_or(("", word));
                plain.extend([before, word]);
            }
            _ => plain.push_str(piece),
        }
    }
    plain.into()
}

pub fn to_text(html: &str) -> Cow<'_, str> {
    if find_markup(html).is_none() {
        return html_escape::decode_html_entities(html);
    }
    let mut text = String::with_capacity(html.len());
    let mut rest = html;
    while let Some(start) = find_markup(rest) {
        html_escape::decode_html_entities_to_string(&rest[..start], &mut text);
        rest = &rest[start..];
        match take_markup(rest, &mut text) {
            Some(after) => rest = after,
            // Markup that never ends is text. Stopping here keeps the work linear.
            None => break,
        }
    }
    html_escape::decode_html_entities_to_string(rest, &mut text);
    Cow::Owned(text)
}

fn find_markup(html: &str) -> Option<usize> {
    html.bytes().position(|byte| matches!(byte, b'<' | b'['))
}

/// Writes what the markup at the start of `html` stands for, and returns what follows it.
fn take_markup<'a>(html: &'a str, text: &mut String) -> Option<&'a str> {
    let after = |end: &str| html.split_once(end).map(|(_, after)| after);
    if let Some((_, end)) = ANKI_MARKS.iter().find(|(start, _)| starts_with(html, start)) {
        text.push(' ');
        return after(end);
    }
    if html.starts_with("<!--") {
        return after("-->");
    }
    let Some(name) = tag_name(html) else {
        text.push_str(&html[..1]);
        return Some(&html[1..]);
    };
    let is = |other: &str| name.eq_ignore_ascii_case(other);
    if let Some((_, ends)) = HIDDEN.iter().find(|(hidden, _)| is(hidden) && !html.starts_with("</"))
    {
        return html.get(1 + find_any(&html[1..], ends)?..);
    }
    let (tag, after) = html.split_at(tag_length(html)?);
    if is("hr") && tag.contains("answer") {
        // The back of an exported card repeats its front above `<hr id=answer>`.
        text.clear();
    } else if BREAKS.into_iter().any(is) {
        text.push(' ');
    }
    Some(after)
}

/// `None` for the `<` in `a < b` or `<stdio.h>`.
fn tag_name(html: &str) -> Option<&str> {
    let inside = html.strip_prefix("</").or(html.strip_prefix('<'))?;
    let end = inside.find(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | ':'))?;
    let (name, after) = inside.split_at(end);
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_name && after.starts_with(['>', '/', ' ', '\n', '\t'])).then_some(name)
}

/// A `>` inside a quoted attribute doesn't end the tag.
fn tag_length(html: &str) -> Option<usize> {
    let mut open_quote = None;
    let mut previous = 0;
    for (index, byte) in html.bytes().enumerate() {
        match (open_quote, byte) {
            (None, b'>') => return Some(index + 1),
            (None, b'"' | b'\'') if previous == b'=' => open_quote = Some(byte),
            (Some(quote), _) if quote == byte => open_quote = None,
            _ => {}
        }
        previous = byte;
    }
    None
}
