//! Setting aside the notes and articles that a word list puts around a word.

use std::borrow::Cow;

use super::Alphabet;

/// Articles, and the little words that mark a verb. One that ends in an apostrophe takes no space.
pub(super) const ARTICLES: [(&str, &str); 18] = [
    ("ca", "el la els les l' un una"),
    ("da", "en et at"),
    ("de", "der die das den dem des ein eine einen sich zu"),
    ("el", "ο η το οι τα ένας μια μία ένα"),
    ("en", "the a an to"),
    ("es", "el la los las un una unos unas"),
    ("fr", "le la les l' un une des du de se s'"),
    ("ga", "an na"),
    ("hu", "a az egy"),
    ("is", "að"),
    ("it", "il lo la i gli le l' un uno una un'"),
    ("nb", "en ei et å"),
    ("nl", "de het een zich"),
    ("nn", "ein ei eit å"),
    ("no", "en ei et å"),
    ("pt", "o a os as um uma"),
    ("ro", "un o a"),
    ("sv", "en ett att"),
];
/// What dictionaries put after a word, with or without a full stop.
const LABELS: &str = "m f n nm nf pl sg adj adv v vt vi prep conj pron м ж ср";
/// The most letters in an ending that follows a slash, as in `amigo/a`.
const LONGEST_ENDING: usize = 2;

/// The text without what it has in brackets. The plain alphabet sets nothing aside.
pub fn without_notes(alphabet: Alphabet, text: &str) -> Cow<'_, str> {
    if alphabet.is_plain() { text.into() } else { without_brackets(text) }
}

pub(super) fn without_brackets(text: &str) -> Cow<'_, str> {
    if !text.contains(['(', '[', '{']) {
        return text.into();
    }
    let (mut kept, mut depth) = (String::new(), 0usize);
    for c in text.chars() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if depth > 0 || c == ' ' && kept.ends_with(' ') => {}
            _ => kept.push(c),
        }
    }
    if kept.contains(char::is_alphabetic) { kept.trim().to_string().into() } else { text.into() }
}

/// The word that a card is about: `perro` in `el perro (m.)`, and `Hund` in `der Hund, -e`.
pub fn headword(alphabet: Alphabet, text: &str) -> Cow<'_, str> {
    if alphabet.is_plain() || text.chars().all(char::is_alphabetic) {
        return text.into();
    }
    let noteless = without_notes(alphabet, text);
    let mut word = noteless.trim_start_matches(['¡', '¿']);
    while let Some(rest) = after_article(alphabet, word) {
        word = rest;
    }
    if let Some((head, tail)) = word.split_once([',', '/', ' '])
        && is_note(alphabet, &word[head.len()..], tail.trim_start_matches([',', ' ']))
    {
        word = head;
    }
    word.trim_end_matches(['.', '!', '?', '…', ';']).to_string().into()
}

/// What follows the article that `text` begins with, if it begins with one.
pub(super) fn after_article(alphabet: Alphabet, text: &str) -> Option<&str> {
    let (place, gap) = text.char_indices().find(|(_, c)| matches!(c, ' ' | '/' | '\'' | '’'))?;
    let elision = if matches!(gap, ' ' | '/') { "" } else { "'" };
    let rest = text[place + gap.len_utf8()..].trim_start();
    (!rest.is_empty() && is_article(alphabet, &text[..place], elision)).then_some(rest)
}

fn is_article(alphabet: Alphabet, word: &str, elision: &str) -> bool {
    let Some((_, articles)) = ARTICLES.iter().find(|(tag, _)| *tag == alphabet.tag()) else {
        return false;
    };
    let word = word.to_lowercase() + elision;
    articles.split(' ').any(|article| article == word)
}

/// Whether what follows a word only gives its forms or its kind. `joined` is `tail` with what parts
/// it from the word.
fn is_note(alphabet: Alphabet, joined: &str, tail: &str) -> bool {
    match joined.chars().next() {
        Some(',') => {
            tail.starts_with(['-', '–', '¨', '"'])
                || is_label(tail)
                || is_article(alphabet, tail, "")
                || after_article(alphabet, tail).is_some_and(|form| !form.contains(' '))
        }
        Some('/') => tail.starts_with('-') || tail.chars().count() <= LONGEST_ENDING,
        _ => is_label(tail),
    }
}

pub(super) fn is_label(text: &str) -> bool {
    LABELS.split(' ').any(|label| label == text.trim_end_matches('.'))
}
