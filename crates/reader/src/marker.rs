//! The bullets, numbers and letters of a list, which are no part of its cards.

/// Word's bullets arrive as private-use characters of its symbol fonts.
const BULLETS: &str =
    "•◦▪▫■□●○‣⁃∙·➢➣➤➔►▶▸✓✔✅☐☑❖◆◇★☆・🔹🔸\u{F0B7}\u{F0A7}\u{F0D8}\u{F0FC}\u{F076}";
/// Bullets only before a space.
const TYPED_BULLETS: &str = "-*+–—>→";
const CHINESE_NUMERALS: &str = "一二三四五六七八九十";
const ROMAN_NUMERALS: &str =
    "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx";
/// A list of these has hyphens that are no bullets.
const SUFFIXES: &str = "s ed er ing ly ful less ness ment tion able ist ology itis ar ir ung chen";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Bullet,
    Number,
    /// Roman numerals too, since `i.` and `v.` are both.
    Letter,
    /// `1 cat`, `1.2 cat` or `-cat`, which only a longer run shows to be a list.
    Faint,
}

#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub style: Style,
    /// The places in a list that it could stand for, from 1. Bullets have none.
    places: [Option<u32>; 2],
    /// What follows it.
    pub rest: &'a str,
}

impl<'a> Marker<'a> {
    /// What would be the marker, if `text` is an item of a list.
    pub fn starting(text: &'a str) -> Option<Self> {
        let text = text.trim_start();
        let mut chars = text.chars();
        let (first, rest) = (chars.next()?, chars.as_str());
        let new = |style, place| Some(Self { style, places: [place, None], rest: rest.trim() });
        let is_spaced = rest.chars().next().is_none_or(char::is_whitespace);
        match first {
            'o' if rest.starts_with('\t') || rest.starts_with("   ") => new(Style::Bullet, None),
            '(' | '（' | '[' | '#' => Self::labelled(rest),
            // Most lines start with a word, which only a Roman numeral resembles.
            _ if first.is_ascii_alphabetic()
                && rest.starts_with(char::is_alphabetic)
                && !matches!(first.to_ascii_lowercase(), 'i' | 'v' | 'x') =>
            {
                None
            }
            '①'..='⑳' => new(Style::Number, Some(first as u32 - '①' as u32 + 1)),
            _ if first.is_alphanumeric() => Self::labelled(text),
            _ if BULLETS.contains(first) || is_spaced && TYPED_BULLETS.contains(first) => {
                let rest = rest.trim();
                let unticked = ["[ ]", "[x]"].iter().find_map(|tick| rest.strip_prefix(tick));
                Some(Self { rest: unticked.unwrap_or(rest), ..new(Style::Bullet, None)? })
            }
            '-' | '*' if rest.starts_with(char::is_alphabetic) => new(Style::Faint, None),
            _ => None,
        }
    }

    /// `3.`, `b)`, `iv.` or `三、`.
    fn labelled(text: &'a str) -> Option<Self> {
        let (end, _) = text.char_indices().take(6).find(|(_, c)| !c.is_alphanumeric())?;
        let (label, after) = text.split_at(end);
        let typed = || {
            [": ", "- ", " - "]
                .iter()
                .find_map(|mark| after.strip_prefix(mark))
                .filter(|_| is_number(label))
        };
        let Some(rest) = after.strip_prefix(['.', ')', ']', '）', '、', '．']).or_else(typed)
        else {
            return Self::faint(label, after);
        };
        let is_tight_dot = after.starts_with('.') && rest.starts_with(char::is_alphanumeric);
        if is_tight_dot && rest.starts_with(|c: char| c.is_ascii_digit()) {
            let (last, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
            return number(label).and(Self::faint(last, after.trim_start_matches('.')));
        }
        let rest = rest.strip_prefix(")").or(rest.strip_prefix("- ")).unwrap_or(rest).trim();
        if let Some(place) = number(label) {
            return Some(Self { style: Style::Number, places: [Some(place), None], rest });
        }
        let letter = match label.as_bytes() {
            [letter] => Some(u32::from(letter.to_ascii_lowercase() - b'a') + 1),
            _ => None,
        };
        let places = [letter, roman(label)];
        (!is_tight_dot && places != [None; 2]).then_some(Self {
            style: Style::Letter,
            places,
            rest,
        })
    }

    fn faint(label: &str, after: &'a str) -> Option<Self> {
        let rest = after.strip_prefix([' ', '\u{3000}'])?.trim();
        let places = [Some(number(label)?), None];
        let is_sum = ["x ", "times ", "plus ", "minus "].iter().any(|sign| rest.starts_with(sign));
        (rest.starts_with(char::is_alphabetic) && !is_sum).then_some(Self {
            style: Style::Faint,
            places,
            rest,
        })
    }

    /// Unlike `3. Oktober` and `1. Mai`, or `1. Klasse` and `2. Klasse`.
    pub fn is_followed_by(&self, next: &Self) -> bool {
        let counts_on = |place: &u32| next.places.contains(&Some(place + 1));
        self.style == next.style
            && (self.places == [None; 2] && next.places == [None; 2]
                || self.places.iter().flatten().any(counts_on)
                    && (self.rest != next.rest || self.rest.is_empty()))
    }

    pub fn could_be_first(&self) -> bool {
        self.style == Style::Bullet || self.places.contains(&Some(1))
    }
}

/// The styles in which these items are a list, which are none if few have a marker.
pub fn list_styles<'a>(items: impl Iterator<Item = &'a str>) -> Vec<Style> {
    let items: Vec<_> = items.map(Marker::starting).collect();
    let markers = || items.iter().flatten();
    let is_suffix = |marker: &Marker<'_>| {
        let word = marker.rest.split(|c: char| !c.is_alphabetic()).next();
        marker.places == [None; 2] && SUFFIXES.split(' ').any(|suffix| Some(suffix) == word)
    };
    let is_in_order = |style: &Style| {
        let ours: Vec<_> = markers().filter(|marker| marker.style == *style).collect();
        let steps = ours.windows(2).filter(|pair| pair[0].is_followed_by(pair[1])).count();
        let is_sure = *style != Style::Faint || steps >= 3 && !ours.iter().any(|m| is_suffix(m));
        steps > 0 && 2 * steps >= ours.len() && is_sure
    };
    let mut styles = vec![Style::Bullet, Style::Number, Style::Letter, Style::Faint];
    styles.retain(is_in_order);
    if 5 * markers().filter(|marker| styles.contains(&marker.style)).count() < 2 * items.len() {
        styles.clear();
    }
    styles
}

/// The text without whatever could be a marker.
pub fn without(text: &str) -> &str {
    Marker::starting(text).map_or(text, |marker| marker.rest)
}

/// A marker with nothing after it.
pub fn is_marker(text: &str) -> bool {
    Marker::starting(text).is_some_and(|marker| marker.rest.is_empty())
}

pub fn is_number(text: &str) -> bool {
    let text = text.trim();
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn number(label: &str) -> Option<u32> {
    let digit = |c: char| match c {
        '０'..='９' => Some(c as u32 - '０' as u32),
        _ => c.to_digit(10),
    };
    if label.len() == '一'.len_utf8()
        && let Some(at) = CHINESE_NUMERALS.find(label)
    {
        return Some((at / label.len()) as u32 + 1);
    }
    let sum = label.chars().try_fold(0_u32, |sum, c| sum.checked_mul(10)?.checked_add(digit(c)?));
    sum.filter(|&sum| !label.is_empty() && sum < 100_000)
}

pub fn roman(label: &str) -> Option<u32> {
    let index = ROMAN_NUMERALS.split(' ').position(|numeral| numeral.eq_ignore_ascii_case(label));
    index.map(|index| index as u32 + 1)
}
