//! The numbers and bullets of a typed list, which are no part of its cards.

const BULLETS: [char; 5] = ['-', '*', '•', '–', '·'];

pub fn is_number(text: &str) -> bool {
    let text = text.trim();
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `3.`, `3)` or a bullet.
pub fn is_marker(text: &str) -> bool {
    let text = text.trim();
    text.strip_prefix(BULLETS) == Some("") || text.strip_suffix(['.', ')']).is_some_and(is_number)
}

/// What follows the marker in `3. cat` or `• cat`.
pub fn strip_marker(text: &str) -> Option<&str> {
    let (marker, rest) = text.trim().split_once(char::is_whitespace)?;
    is_marker(marker).then_some(rest)
}

/// Every item has a marker, and the first two could start a list, unlike `3. Oktober`, `1. Mai`.
pub fn is_list(items: &[impl AsRef<str>]) -> bool {
    let [first, second, ..] = items else {
        return false;
    };
    let (first, second) = (first.as_ref().trim_start(), second.as_ref().trim_start());
    let starts_list =
        first.starts_with(BULLETS) || first.starts_with('1') && second.starts_with('2');
    starts_list && items.iter().all(|item| strip_marker(item.as_ref()).is_some())
}
