//! The ways in which a learner may give one of a card's sides.

use super::Language;
use super::headword::{ARTICLES, is_label, without_brackets};
use super::meaning::WORDS_IN_A_SENSE;

/// For a side whose language is not known: those that seldom begin a phrase as another word.
const LIKELY: &str = "the a an to el la los las un una unos unas der die das ein eine le les l' une il gli het een um uma";

/// What follows a slash to give a word's other gender or its plural.
const ENDINGS: &str = "a o e i s as es in innen ne le te ve se euse trice ère";
const MOST_CHOICES: usize = 8;

pub fn articles(language: Option<&Language>) -> Vec<&'static str> {
    let listed = |language: &Language| ARTICLES.iter().find(|(code, _)| *code == language.code());
    language.map_or(LIKELY, |it| listed(it).map_or("", |row| row.1)).split_whitespace().collect()
}

/// All but the text itself: without its notes, as each of its meanings, and with no article.
pub fn other_forms(text: &str, articles: &[&str]) -> Vec<String> {
    if text.chars().all(char::is_alphabetic) {
        return Vec::new();
    }
    let noteless = without_brackets(text);
    let senses = meanings(&noteless, articles);
    let senses = if senses.is_empty() { vec![&*noteless] } else { senses };
    let chosen = Vec::from_iter(senses.iter().flat_map(|sense| choices(sense)));
    let mut forms = Vec::new();
    for form in [text, &noteless].into_iter().chain(senses).chain(chosen.iter().map(|it| &**it)) {
        for form in [form, without_article(form, articles)] {
            if form != text && !forms.iter().any(|known| known == form) {
                forms.push(form.to_string());
            }
        }
    }
    forms
}

/// Each way to read a phrase whose words have slashes: `his/her book`, `amico/a`, but not `km/h`.
fn choices(phrase: &str) -> Vec<String> {
    if !phrase.contains('/') {
        return vec![phrase.trim_start().into()];
    }
    let mut all = vec![String::new()];
    for word in phrase.split(' ') {
        let (first, others) = word.split_once('/').unwrap_or((word, ""));
        let ways = others.split('/').map(|other| match other.strip_prefix('-') {
            None if !ENDINGS.split(' ').any(|it| it == other) || first.chars().count() < 4 => {
                let is_word = |it: &str| it.chars().filter(|c| c.is_alphabetic()).count() >= 2;
                (is_word(first) && is_word(other)).then(|| other.to_string())
            }
            ending => Some(inflected(first, ending.unwrap_or(other))),
        });
        let ways: Option<Vec<_>> = [Some(first.into())].into_iter().chain(ways).collect();
        let ways = ways.unwrap_or_else(|| vec![word.into()]);
        let longer =
            all.iter().flat_map(|start| ways.iter().map(move |it| format!("{start} {it}")));
        all = longer.take(MOST_CHOICES).collect();
    }
    all.iter().map(|it| it.trim_start().into()).collect()
}

/// A vowel takes the place of the word's last: `amico/a` and `amigos/as`, but `profesor/a` and `joli/e`.
fn inflected(word: &str, ending: &str) -> String {
    let replaced = match ending {
        "a" | "i" | "o" => word.strip_suffix(['o', 'e', 'a']),
        "as" => word.strip_suffix("os").or(word.strip_suffix("es")),
        "ve" => word.strip_suffix('f'),
        "se" => word.strip_suffix('x'),
        "euse" => word.strip_suffix("eur").or(word.strip_suffix("eux")),
        "trice" => word.strip_suffix("teur").or(word.strip_suffix("tore")),
        "ère" => word.strip_suffix("er"),
        _ => None,
    };
    [replaced.unwrap_or(word), ending].concat()
}

/// None, unless the text is a list of short ones.
fn meanings<'a>(text: &'a str, articles: &[&str]) -> Vec<&'a str> {
    let is_sentence = text.ends_with(['?', '!', '؟', '。', '？', '！'])
        || text.starts_with(char::is_uppercase) && text.ends_with('.');
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, mark) in text.match_indices([',', ';', '/', '、', '،', '؛', '，', '；']) {
        let (before, after) = (&text[..at], &text[at + mark.len()..]);
        let opening = |it: &'a str| it.split(' ').next().filter(|_| it.contains(' '));
        let is_article = |it: &str| articles.contains(&it.to_lowercase().as_str());
        let parts_them = match mark {
            "," => !after.starts_with(|c: char| c.is_ascii_digit()),
            // As in `el coche/el carro`. Most slashes without spaces part only two words.
            "/" => {
                let starts = opening(text[start..at].trim_start()).zip(opening(after));
                before.ends_with(' ') && after.starts_with(' ')
                    || starts.is_some_and(|(a, b)| a == b || is_article(a) && is_article(b))
            }
            _ => true,
        };
        if parts_them {
            parts.push(text[start..at].trim());
            start = at + mark.len();
        }
    }
    parts.push(text[start..].trim());
    if is_sentence || parts.iter().any(|part| part.split(' ').count() > WORDS_IN_A_SENSE + 1) {
        return Vec::new();
    }
    // In `Hund, der, -e`, `der` and `-e` are no answers. In `a, an` and `-ed, -ing` each is one.
    let is_note = |part: &&str| {
        let is_ending =
            part.starts_with(['-', '–', '¨', '"']) && !part.contains(|c: char| c.is_ascii_digit());
        is_ending || is_label(part) || articles.contains(&part.to_lowercase().as_str())
    };
    let are_all_notes = parts.iter().all(is_note);
    parts.retain(|part| !part.is_empty() && (are_all_notes || !is_note(part)));
    parts
}

fn without_article<'a>(text: &'a str, articles: &[&str]) -> &'a str {
    let Some((at, gap)) = text.match_indices([' ', '\'', '’']).next() else { return text };
    let first = text[..at].to_lowercase() + if gap == " " { "" } else { "'" };
    let rest = text[at + gap.len()..].trim_start();
    if !rest.is_empty() && articles.contains(&first.as_str()) { rest } else { text }
}
