//! What stands between a card's sides, and what stands between cards.

use std::ops::Range;

use crate::messages;
use crate::shape::{count_words, is_han, is_numbered_title};
use crate::start_of;
use message::Message;

/// The most characters in a separator of a person's own.
pub const MAX_SEPARATOR_CHARS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Comma,
    Semicolon,
    Pipe,
    /// `word - meaning`, with any dash that a word processor makes of it, but not `yo-yo`.
    Dash,
    /// `word: meaning`, but not `10:30` or `https://`.
    Colon,
    /// Two or more, as tabs become in a chat or an email, or any run of tabs that lines up a column.
    Spaces,
    Literal(String),
    /// A bare word list.
    None,
}

/// Each that has a name: its other spellings, the bytes that it can start with, and how it is said.
type Named<T> = (T, &'static [&'static str], &'static [u8], fn() -> Message);

static SEPARATORS: [Named<Separator>; 8] = [
    (Separator::Tab, &["tab", "\t", "\\t"], b"\t", messages::mark_tab),
    (Separator::Comma, &["comma", ","], b",", messages::mark_comma),
    (Separator::Semicolon, &["semicolon", ";"], b";", messages::mark_semicolon),
    (Separator::Pipe, &["pipe", "|"], b"|", messages::mark_pipe),
    (Separator::Dash, &["dash"], b"-\xE2", messages::mark_dash),
    (Separator::Colon, &["colon"], b":\xEF", messages::mark_colon),
    (Separator::Spaces, &["spaces"], b" \t", messages::mark_run_of_spaces),
    (Separator::None, &["none"], b"", messages::mark_none),
];
static CARD_SEPARATORS: [Named<CardSeparator>; 4] = [
    (CardSeparator::Newline, &["newline", "\n", "\\n"], b"\n", messages::mark_line_break),
    (CardSeparator::Semicolon, &["semicolon", ";"], b";", messages::mark_semicolon),
    (CardSeparator::BlankLine, &["blank-line", "\n\n", "\\n\\n"], b"\n", messages::mark_blank_line),
    (CardSeparator::Commas, &["commas"], b"\n,;: \t\xE3\xEF", messages::mark_gap_between_words),
];

macro_rules! naming {
    ($kind:ty, $all:ident) => {
        impl $kind {
            /// Fails with a description of the names that would do.
            pub fn named(name: &str) -> Result<Self, Message> {
                let found = $all.iter().find(|it| it.1.contains(&name)).map(|it| it.0.clone());
                found.or_else(|| literal(name).map(Self::Literal)).ok_or_else(|| {
                    let names = Vec::from_iter($all.iter().map(|it| it.1[0])).join(", ");
                    messages::use_a_separator(names, MAX_SEPARATOR_CHARS)
                })
            }

            /// Its row, or else its text.
            fn listed(&self) -> Result<&Named<Self>, &str> {
                let text = if let Self::Literal(text) = self { text.as_str() } else { "" };
                $all.iter().find(|it| it.0 == *self).ok_or(text)
            }

            pub fn name(&self) -> String {
                let escape = |text: &str| text.replace('\n', "\\n").replace('\t', "\\t");
                self.listed().map_or_else(escape, |it| it.1[0].into())
            }

            /// As a message names it.
            pub fn describe(&self) -> Message {
                match self.listed() {
                    Ok(listed) => listed.3(),
                    Err("\n") => messages::mark_line_break(),
                    Err(_) => messages::mark_own(self.name()),
                }
            }

            pub fn first_bytes(&self) -> &[u8] {
                self.listed().map_or_else(|text| &text.as_bytes()[..1], |it| it.2)
            }
        }
    };
}
naming!(Separator, SEPARATORS);
naming!(CardSeparator, CARD_SEPARATORS);

impl Separator {
    /// Programs write tables with these. With the others, people type two sides and no quoting.
    pub fn makes_tables(&self) -> bool {
        matches!(self, Self::Tab | Self::Comma | Self::Semicolon | Self::Pipe)
    }

    /// The separator's length in bytes, if `rest` starts with it. `before` is the cell so far.
    pub fn length_at(&self, before: &str, rest: &str) -> Option<usize> {
        if let Self::Literal(text) = self {
            // A hyphen that starts a line is its bullet.
            let after = rest.strip_prefix(text).filter(|_| text != "-" || !before.is_empty())?;
            // Nobody counts the dots of `cat......gato`.
            let run = repeated(text).filter(|_| text.len() >= 3);
            return Some(rest.len() - run.map_or(after, |c| after.trim_start_matches(c)).len());
        }
        if *self == Self::Spaces {
            return gap_at(rest).filter(|_| !before.trim_end().is_empty());
        }
        let mut chars = rest.chars();
        let (mark, next) = (chars.next()?, chars.next());
        let previous = before.chars().next_back();
        let is_digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
        let found = match (self, mark) {
            (Self::Tab, '\t') | (Self::Comma, ',') | (Self::Semicolon, ';') => true,
            (Self::Pipe, '|') | (Self::Colon, '：') => true,
            (Self::Dash, '—' | '-' | '–') if before.trim_end().is_empty() => false,
            (Self::Dash, '—') => true,
            (Self::Dash, '-' | '–') => {
                previous.is_some_and(char::is_whitespace) && next.is_none_or(char::is_whitespace)
            }
            (Self::Colon, ':') => {
                !(is_digit(previous) && is_digit(next) || rest.starts_with("://"))
            }
            _ => false,
        };
        found.then_some(mark.len_utf8())
    }

    pub fn matches(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let (first_bytes, mut end) = (self.first_bytes(), 0);
        let starts = text.bytes().enumerate().filter(|it| first_bytes.contains(&it.1));
        starts.filter_map(move |(at, _)| {
            end = at + (at >= end).then(|| self.length_at(&text[..at], &text[at..]))??;
            Some(at..end)
        })
    }

    pub fn occurs_in(&self, text: &str) -> bool {
        self.matches(text).next().is_some()
    }

    /// Marks that are more often part of a side than a separator, as in `yo-yo` and `he/she`.
    pub fn is_weak(&self) -> bool {
        matches!(self, Self::Literal(text) if ["-", "–", "/", "，"].contains(&text.as_str()))
    }

    /// People type these, and may slip from one to another.
    pub fn is_typed(&self) -> bool {
        matches!(self, Self::Dash | Self::Colon)
            || matches!(self, Self::Literal(text) if text == "=")
    }

    pub fn line_break() -> Self {
        Self::Literal("\n".into())
    }

    pub fn is_line_break(&self) -> bool {
        matches!(self, Self::Literal(text) if text == "\n")
    }
}

/// The length of the tabs, or of the two or more spaces, that `text` starts with.
fn gap_at(text: &str) -> Option<usize> {
    let length = text.len() - text.trim_start_matches([' ', '\t']).len();
    (length > 1 || text.starts_with('\t')).then_some(length)
}

/// The symbol that `/////` repeats.
pub fn repeated(mark: &str) -> Option<char> {
    let first = mark.chars().next().filter(char::is_ascii_punctuation)?;
    (mark.len() > 1 && mark.chars().all(|c| c == first)).then_some(first)
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CardSeparator {
    Newline,
    Semicolon,
    BlankLine,
    /// Words in lines: a line break, any comma or wide gap, or a space between Chinese characters.
    Commas,
    Literal(String),
}

impl CardSeparator {
    /// How many cards it would make of a line.
    pub fn pieces_in(&self, line: &str) -> usize {
        let (line, mut start) = (start_of(line.trim(), 400), 0);
        let ends_piece = |&(at, c): &(usize, char)| {
            self.length_at(&line[start..at], &line[at..], &Separator::None).is_some()
                && !line[std::mem::replace(&mut start, at + c.len_utf8())..at].trim().is_empty()
        };
        1 + line.char_indices().filter(ends_piece).count()
    }

    /// The card separator's length in bytes, if `rest` starts with it.
    pub fn length_at(&self, before: &str, rest: &str, sides: &Separator) -> Option<usize> {
        match self {
            Self::Commas => {
                let mark = rest.chars().next()?;
                let found = match mark {
                    '\n' | '\t' | ',' | ';' | '，' | '、' | '；' | '。' | '\u{3000}' => true,
                    ' ' => {
                        rest.starts_with("  ")
                            || before.ends_with(is_han) && rest[1..].starts_with(is_han)
                    }
                    ':' | '：' => is_numbered_title(before),
                    _ => false,
                };
                found.then_some(mark.len_utf8())
            }
            Self::Newline => rest.starts_with('\n').then_some(1),
            Self::Literal(text) => rest.starts_with(text).then_some(text.len()),
            Self::BlankLine => {
                let next_line = rest.strip_prefix('\n')?.trim_start_matches([' ', '\t']);
                Some(rest.len() - next_line.strip_prefix('\n')?.len())
            }
            // Quizlet doesn't escape a semicolon inside a side, so one counts only before a card.
            Self::Semicolon => {
                let next = rest.strip_prefix(';')?.split(';').next()?;
                (*sides == Separator::None || next.trim().is_empty() || sides.occurs_in(next))
                    .then_some(1)
            }
        }
    }
}

/// As in Quizlet's export form, `\n` and `\t` stand for what can't be typed into a text box.
fn literal(name: &str) -> Option<String> {
    let text = name.replace("\\n", "\n").replace("\\t", "\t");
    let fits = (1..=MAX_SEPARATOR_CHARS).contains(&text.chars().count()) && !text.contains('"');
    fits.then_some(text)
}

/// Has a separator that people type between two sides, after something as short as a term.
pub fn is_pair(line: &str) -> bool {
    typed_mark(line).is_some_and(|at| {
        (1..=6).contains(&count_words(&line[..at.start]))
            && line[at.end..].contains(char::is_alphanumeric)
    })
}

/// Where a line's first such separator is.
pub fn typed_mark(line: &str) -> Option<Range<usize>> {
    let line = start_of(line, 200);
    let marks = [Separator::Tab, Separator::Dash, Separator::Colon];
    let typed = marks.iter().filter_map(|mark| mark.matches(line).next());
    let arrows = ["=>", "=", "→", "->"]
        .into_iter()
        .filter_map(|it| line.find(it).map(|at| at..at + it.len()));
    typed.chain(arrows).min_by_key(|at| at.start)
}
