//! The ways in which a learner may give one of a card's sides.

use super::Language;
use super::headword::{ARTICLES, without_brackets};
use super::meaning::WORDS_IN_A_SENSE;

/// For a side whose language is not known: those that seldom begin a phrase as another word.
const LIKELY: &str = "the a an to el la los las un una unos unas der die das ein eine le les l' une il gli het een um uma";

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
    let mut forms = Vec::new();
    for form in [text, &noteless].into_iter().chain(meanings(&noteless, articles)) {
        for form in [form, without_article(form, articles)] {
            if form != text && !forms.iter().any(|known| known == form) {
                forms.push(form.to_string());
            }
        }
    }
    forms
}

/// None, unless the text is a list of short ones.
fn meanings<'a>(text: &'a str, articles: &[&str]) -> Vec<&'a str> {
    let is_sentence = text.ends_with(['?', '!', '؟', '。', '？', '！'])
        || text.starts_with(char::is_uppercase) && text.ends_with('.');
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, mark) in text.match_indices([',', ';', '/', '、', '،', '؛', '，', '；']) {
        let (before, after) = (&text[..at], &text[at + mark.len()..]);
        let letters = |side: &mut dyn Iterator<Item = char>| {
            side.take(2).filter(|c| c.is_alphabetic()).count()
        };
        let parts_them = match mark {
            // Not inside a number, nor in `km/h`.
            "," => !after.starts_with(|c: char| c.is_ascii_digit()),
            "/" => {
                before.ends_with(' ') && after.starts_with(' ')
                    || letters(&mut before.chars().rev()) + letters(&mut after.chars()) == 4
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
    // In `el/la estudiante`, `el` is no answer. In `a, an` it is.
    let is_article = |part: &&str| articles.contains(&part.to_lowercase().as_str());
    let are_all_articles = parts.iter().all(is_article);
    parts.retain(|part| !part.is_empty() && (are_all_articles || !is_article(part)));
    parts
}

fn without_article<'a>(text: &'a str, articles: &[&str]) -> &'a str {
    let Some((at, gap)) = text.match_indices([' ', '\'', '’']).next() else { return text };
    let first = text[..at].to_lowercase() + if gap == " " { "" } else { "'" };
    let rest = text[at + gap.len()..].trim_start();
    if !rest.is_empty() && articles.contains(&first.as_str()) { rest } else { text }
}
