//! Names that should not go up on a classroom's wall.
//!
//! Only whole words are compared, so that Dickens, Scunthorpe and Yamashita are welcome.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::nickname::is_blank;

static LISTED: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../../../content/names/offensive.txt").lines().collect());

/// These are part of no real name, so they are found inside other words too.
const STEMS: [&str; 10] =
    ["fuck", "nigger", "faggot", "bitch", "asshole", "pussy", "whore", "porno", "hitler", "🖕"];

pub fn is_offensive(name: &str) -> bool {
    let is_seen = |c: char| c == ' ' || !is_blank(c);
    let plain: String = name.nfkd().filter(|&c| !is_combining_mark(c) && is_seen(c)).collect();
    [&plain, &respelled(&plain)].into_iter().any(|reading| {
        let lower = reading.to_lowercase();
        let squashed = lower.replace(|c: char| c.is_ascii() && !c.is_ascii_alphabetic(), "");
        STEMS.iter().any(|stem| squashed.contains(stem))
            || has_listed(&lower)
            || has_listed(&parted_at_capitals(reading).to_lowercase())
    })
}

fn has_listed(text: &str) -> bool {
    let words = Vec::from_iter(text.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()));
    let phrases = (1..=3).flat_map(|length| words.windows(length)).map(|words| words.join(" "));
    let spelled_out = words.chunk_by(|a, b| a.len() == 1 && b.len() == 1).map(<[_]>::concat);
    phrases.chain(spelled_out.filter(|word| word.len() > 2)).any(|word| {
        [usize::MAX, 2, 1].iter().any(|&most| LISTED.contains(unstretched(&word, most).as_str()))
    })
}

/// Cuts each run of three or more of a letter down to `most`.
fn unstretched(word: &str, most: usize) -> String {
    let letters = Vec::from_iter(word.chars());
    let runs = letters.chunk_by(|a, b| a == b);
    runs.flat_map(|run| run.iter().take(if run.len() > 2 { most } else { 2 })).collect()
}

fn parted_at_capitals(text: &str) -> String {
    let mut parted = String::new();
    for c in text.chars() {
        if c.is_uppercase() && parted.ends_with(char::is_lowercase) {
            parted.push(' ');
        }
        parted.push(c);
    }
    parted
}

/// Reads digits and signs as the letters that they look like, unless they stand apart as a number.
fn respelled(text: &str) -> String {
    let words = text.split_inclusive(|c| !as_letter(c).is_alphanumeric());
    let respell = |word: &str| match word.contains(char::is_alphabetic) {
        true => word.chars().map(as_letter).collect(),
        false => word.to_string(),
    };
    words.map(respell).collect()
}

fn as_letter(c: char) -> char {
    match c {
        '0' => 'o',
        '1' | '!' => 'i',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        '7' => 't',
        _ => c,
    }
}
