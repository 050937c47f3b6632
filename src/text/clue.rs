//! Finding an answer in a clue.

use std::ops::Range;

use super::spelling::{BLANK, plain};

/// The runs of letters in a clue.
pub fn mentions(clue: &str) -> impl Iterator<Item = &str> {
    clue.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The clue with blanks wherever the answer stands in it as whole words, whatever its case, accents,
/// spaces and hyphens.
pub fn mask(answer: &str, clue: &str) -> String {
    let wanted: String = words(answer).into_iter().map(|(word, _)| word).collect();
    let words = words(clue);
    let mut masked: Vec<char> = clue.chars().collect();
    for (first, (_, start)) in words.iter().enumerate() {
        let mut rest = wanted.as_str();
        for (word, end) in &words[first..] {
            let Some(after) = rest.strip_prefix(word) else { break };
            rest = after;
            if rest.is_empty() {
                masked[start.start..end.end].fill(BLANK);
            }
        }
    }
    masked.into_iter().collect()
}

/// Each word in plain letters, with the characters that it covers. Any other script ends a word, since
/// Chinese and Japanese put no space before one.
fn words(text: &str) -> Vec<(String, Range<usize>)> {
    let mut words: Vec<(String, Range<usize>)> = Vec::new();
    for (place, c) in text.chars().enumerate() {
        let letters: String = plain(c).collect();
        if !letters.chars().all(|letter| letter.is_ascii_alphanumeric()) {
            continue;
        }
        match words.last_mut() {
            Some((word, covered)) if covered.end == place => {
                word.push_str(&letters);
                covered.end += 1;
            }
            _ if letters.is_empty() => {}
            _ => words.push((letters, place..place + 1)),
        }
    }
    words
}
