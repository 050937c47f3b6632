//! Turns the HTML in Anki's fields into plain text.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::shape::{is_among, is_han};

/// Tags that part words, unlike the `<b>` in `un<b>believ</b>able`.
const BREAKS: &str = "br div p hr li ul ol dd dt table tr td th h1 h2 h3 h4 blockquote pre img";
/// Elements whose content isn't text. `rt` is a ruby's reading.
const HIDDEN: &str = "style script rt rp";
/// Anki's sounds and type-in boxes, and what ends them.
const ANKI_MARKS: [(&str, &str); 3] = [("[sound:", "]"), ("[anki:play:", "]"), ("[[type:", "]]")];
const PICTURES_AND_SOUNDS: [&str; 5] = ["<img", "<audio", "<video", "[sound:", "[anki:play:"];
const SURE_SIGNS: [&str; 15] = [
    "<br>", "<br/>", "<br />", "</b>", "</i>", "</u>", "</div>", "</span>", "<img ", "&nbsp;",
    "&amp;", "[sound:", "</ruby>", "</sup>", "</sub>",
];

/// The characters that Unicode can raise, and lower.
const SCRIPTS: [(&str, &str, &str, char); 2] = [
    (
        "sup",
        "0123456789+-−=()abcdefghijklmnoprstuvwxyz",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
        '^',
    ),
    ("sub", "0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", '_'),
];
/// Word processors raise these by themselves, as in `1st`.
const ORDINALS: &str = "st nd rd th er re ère ème";

/// For files that don't say whether they hold HTML.
pub fn has_sign(text: &str) -> bool {
    has_any(text, &SURE_SIGNS)
}

/// Writes `10<sup>3</sup>` as `10³`, or as `10^(3.5)` where Unicode has no such characters.
pub fn with_scripts(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    for (tag, plain, shifted, sign) in SCRIPTS {
        if !text.contains("</su") {
            break;
        }
        let shift = |c| shifted.chars().nth(plain.chars().position(|it| it == c)?);
        let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
        let written = text.split_inclusive(&close).map(|piece| {
            let parts = piece.strip_suffix(&close).and_then(|it| it.rsplit_once(&open));
            let Some((before, (_, inner))) = parts.and_then(|(a, b)| Some((a, b.split_once('>')?)))
            else {
                return piece.to_owned();
            };
            let inner = without_tags(inner);
            match inner.trim().chars().map(shift).collect::<Option<String>>() {
                _ if is_among(ORDINALS, &inner) || inner.contains(['®', '™', '°']) => {
                    [before, &inner].concat()
                }
                Some(all) => [before, &all, &inner[inner.trim_end().len()..]].concat(),
                None => format!("{before}{sign}({})", inner.trim()),
            }
        });
        text = Cow::Owned(written.collect());
    }
    text
}

pub fn has_picture_or_sound(html: &str) -> bool {
    has_any(html, &PICTURES_AND_SOUNDS)
}

/// In any case.
fn has_any(html: &str, marks: &[&str]) -> bool {
    let mut starts = html.match_indices(['<', '&', '[']).map(|(at, _)| at);
    starts.any(|at| marks.iter().any(|mark| starts_with(&html[at..], mark)))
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
    if !html.contains(['<', '&', '[']) {
        return html.into();
    }
    without_anki_marks(&without_tags(&with_scripts(html))).into()
}

fn without_tags(html: &str) -> String {
    // The tokenizer would drop a tag that never closes, as in `a<b`.
    let tags_end = html.rfind('>').map_or(0, |at| at + 1);
    let html = [&html[..tags_end], &html[tags_end..].replace('<', "&lt;")].concat();
    let (mut text, mut is_hidden) = (String::with_capacity(html.len()), false);
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for Ok(token) in Tokenizer::new_with_emitter(&html, emitter) {
        let is_among = |names: &str, name: &[u8]| names.split(' ').any(|it| it.as_bytes() == name);
        match token {
            // A field can hold code, such as `<stdio.h>`.
            Token::StartTag(tag) if tag.name.contains(&b'.') => {
                text.extend(["<", &String::from_utf8_lossy(&tag.name), ">"])
            }
            // The back of an exported card repeats its front above `<hr id=answer>`.
            Token::StartTag(tag)
                if *tag.name == b"hr"
                    && tag.attributes.values().any(|it| it.ends_with(b"answer")) =>
            {
                text.clear()
            }
            Token::StartTag(tag) => {
                is_hidden = is_among(HIDDEN, &tag.name) || is_hidden && *tag.name != b"rb";
                text.extend(is_among(BREAKS, &tag.name).then_some(' '));
            }
            Token::EndTag(tag) => {
                is_hidden &= !is_among(HIDDEN, &tag.name) && *tag.name != b"ruby";
                text.extend(is_among(BREAKS, &tag.name).then_some(' '));
            }
            Token::String(part) if !is_hidden => text.push_str(&String::from_utf8_lossy(&part)),
            _ => {}
        }
    }
    text
}

fn without_anki_marks(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(at) = rest.find('[') {
        let mark = ANKI_MARKS.iter().find(|(start, _)| starts_with(&rest[at..], start));
        let (stand_in, after) = match mark.map(|(_, end)| rest[at..].split_once(end)) {
            None => ("[", &rest[at + 1..]),
            Some(Some((_, after))) => (" ", after),
            // A mark that never ends is text. Stopping here keeps the work linear.
            Some(None) => break,
        };
        kept.extend([&rest[..at], stand_in]);
        rest = after;
    }
    kept + rest
}
