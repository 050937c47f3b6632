//! Finding an answer in a clue.

use std::ops::Range;

use super::spelling::{BLANK, plain};
use super::{Alphabet, headword};

/// The runs of letters in a clue.
pub fn mentions(clue: &str) -> impl Iterator<Item = &str> {
    clue.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The clue with blanks wherever the answer stands in it as whole words, whatever its case, accents,
/// spaces and hyphens, and with or without its notes and article.
pub fn mask(alphabet: Alphabet, answer: &str, clue: &str) -> String {
    let masked = mask_exactly(alphabet, answer, clue);
    match headword(alphabet, answer) {
        word if word == answer => masked,
        word => mask_exactly(alphabet, &word, &masked),
    }
}

fn mask_exactly(alphabet: Alphabet, answer: &str, clue: &str) -> String {
    let wanted: String = words(alphabet, answer).into_iter().map(|(word, _)| word).collect();
    let words = words(alphabet, clue);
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
fn words(alphabet: Alphabet, text: &str) -> Vec<(String, Range<usize>)> {
    let mut words: Vec<(String, Range<usize>)> = Vec::new();
    for (place, c) in text.chars().enumerate() {
        let letters: String = plain(alphabet, c).collect();
        if !letters
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || alphabet.key_of(letter).is_some())
        {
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
