//! Recognises a bare list with several words to a line, which a table could be mistaken for.

use crate::rows::Body;
use crate::separator::Separator;
use crate::shape::{self, is_han};

const COMMAS: [char; 6] = [',', ';', '，', '、', '；', '\u{3000}'];

/// Whether such lines fill the text, apart from its headings.
pub fn fill(body: Body<'_>) -> bool {
    let lines: Vec<_> = body.opening().lines().filter(|l| !l.trim().is_empty()).take(100).collect();
    let (mut runs, mut under_headings, mut follows_heading) = (Vec::new(), 0, false);
    let mut follows_title = false;
    for line in &lines {
        // `Week 1: cat, dog, ant` brings its own heading.
        let titled = line.split_once([':', '：']).filter(|_| shape::is_numbered_title(line));
        let text = titled.map_or(*line, |(_, words)| words);
        let words = words(text);
        if words.len() >= 3 || words.len() == 2 && follows_title {
            if text.contains(['"', '\t', '|']) || crate::separator::is_pair(text) {
                return false;
            }
            under_headings += usize::from(follows_heading || titled.is_some());
            runs.push((text, words));
        } else if words.len() == 2 && !shape::is_sure_title(line) && !line.contains(' ') {
            return false;
        }
        follows_title = shape::is_numbered_title(line) && titled.is_none();
        follows_heading = runs.last().is_none_or(|(last, _)| *last != text);
    }
    let others = lines.len() - runs.len();
    let words = || runs.iter().flat_map(|(_, words)| words);
    let long = words().filter(|word| shape::count_words(word) > 3 || word.chars().count() > 30);
    if runs.iter().all(|(_, words)| words.len() < 3)
        || others > 2 * runs.len()
        || 5 * long.count() > words().count()
    {
        return false;
    }
    let all = |test: &dyn Fn(&str) -> bool| runs.iter().all(|(text, _)| test(text));
    let widths = || runs.iter().map(|(_, words)| words.len());
    let is_spaced =
        all(&|text| !Separator::Comma.occurs_in(&text.replace(", ", "")) && !text.contains(';'));
    let is_wide = words().count() >= 5 * runs.len();

    words().all(|word| word.trim_end_matches('。').chars().all(is_han))
        || all(&|text| text.contains('、') && !text.contains(|c: char| c.is_ascii_alphabetic()))
            && (is_wide || widths().min() != widths().max())
        || under_headings == runs.len() && (runs.len() >= 2 || is_spaced && is_wide)
        || is_spaced && is_wide && widths().min() >= Some(4) && widths().min() != widths().max()
}

fn words(line: &str) -> Vec<&str> {
    let is_chinese = line.chars().all(|c| is_han(c) || c == ' ');
    let pieces = line.split(|c| COMMAS.contains(&c) || is_chinese && c == ' ');
    pieces.map(str::trim).filter(|word| !word.is_empty()).collect()
}
