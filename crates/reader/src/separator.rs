//! What stands between a card's sides, and what stands between cards.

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
    /// Two or more, as tabs become in a chat or an email.
    Spaces,
    Literal(String),
    /// A bare word list.
    None,
}

impl Separator {
    /// Fails with a description of the names that would do.
    pub fn named(name: &str) -> Result<Self, Message> {
        Ok(match name {
            "tab" | "\t" | "\\t" => Self::Tab,
            "comma" | "," => Self::Comma,
            "semicolon" | ";" => Self::Semicolon,
            "pipe" | "|" => Self::Pipe,
            "dash" => Self::Dash,
            "colon" => Self::Colon,
            "spaces" => Self::Spaces,
            "none" => Self::None,
            _ => Self::Literal(literal(
                name,
                "tab, comma, semicolon, pipe, dash, colon, spaces, none",
            )?),
        })
    }

    pub fn name(&self) -> String {
        match self {
            Self::Tab => "tab".into(),
            Self::Comma => "comma".into(),
            Self::Semicolon => "semicolon".into(),
            Self::Pipe => "pipe".into(),
            Self::Dash => "dash".into(),
            Self::Colon => "colon".into(),
            Self::Spaces => "spaces".into(),
            Self::Literal(text) => escape(text),
            Self::None => "none".into(),
        }
    }

    /// As a message names it.
    pub fn describe(&self) -> Message {
        match self {
            _ if self.is_line_break() => messages::mark_line_break(),
            Self::Tab => messages::mark_tab(),
            Self::Comma => messages::mark_comma(),
            Self::Semicolon => messages::mark_semicolon(),
            Self::Pipe => messages::mark_pipe(),
            Self::Dash => messages::mark_dash(),
            Self::Colon => messages::mark_colon(),
            Self::None => messages::mark_none(),
            Self::Spaces => messages::mark_run_of_spaces(),
            Self::Literal(text) => messages::mark_own(escape(text)),
        }
    }

    /// Programs write tables with these. With the others, people type two sides and no quoting.
    pub fn makes_tables(&self) -> bool {
        matches!(self, Self::Tab | Self::Comma | Self::Semicolon | Self::Pipe)
    }

    /// The bytes with which the separator can start.
    pub fn first_bytes(&self) -> &[u8] {
        match self {
            Self::Tab => b"\t",
            Self::Comma => b",",
            Self::Semicolon => b";",
            Self::Pipe => b"|",
            Self::Dash => b"-\xE2",
            Self::Colon => b":\xEF",
            Self::Literal(text) => text.as_bytes().get(..1).unwrap_or_default(),
            Self::Spaces => b" ",
            Self::None => b"",
        }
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
            let is_gap = !before.is_empty() && rest.starts_with("  ");
            return is_gap.then(|| rest.len() - rest.trim_start_matches(' ').len());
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

    pub fn find_in(&self, text: &str) -> Option<usize> {
        let first_bytes = self.first_bytes();
        text.bytes().enumerate().position(|(at, byte)| {
            first_bytes.contains(&byte) && self.length_at(&text[..at], &text[at..]).is_some()
        })
    }

    pub fn occurs_in(&self, text: &str) -> bool {
        self.find_in(text).is_some()
    }

    pub fn line_break() -> Self {
        Self::Literal("\n".into())
    }

    pub fn is_line_break(&self) -> bool {
        matches!(self, Self::Literal(text) if text == "\n")
    }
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
    /// Words in lines: a line break, any comma, or a space between Chinese characters.
    Commas,
    Literal(String),
}

impl CardSeparator {
    /// Fails with a description of the names that would do.
    pub fn named(name: &str) -> Result<Self, Message> {
        Ok(match name {
            "newline" | "\n" | "\\n" => Self::Newline,
            "semicolon" | ";" => Self::Semicolon,
            "blank-line" | "\n\n" | "\\n\\n" => Self::BlankLine,
            "commas" => Self::Commas,
            _ => Self::Literal(literal(name, "newline, semicolon, blank-line, commas")?),
        })
    }

    pub fn name(&self) -> String {
        match self {
            Self::Newline => "newline".into(),
            Self::Semicolon => "semicolon".into(),
            Self::BlankLine => "blank-line".into(),
            Self::Commas => "commas".into(),
            Self::Literal(text) => escape(text),
        }
    }

    /// As a message names it.
    pub fn describe(&self) -> Message {
        match self {
            Self::Newline => messages::mark_line_break(),
            Self::BlankLine => messages::mark_blank_line(),
            Self::Commas => messages::mark_gap_between_words(),
            Self::Semicolon => messages::mark_semicolon(),
            Self::Literal(text) => messages::mark_own(escape(text)),
        }
    }

    pub fn first_bytes(&self) -> &[u8] {
        match self {
            Self::Newline | Self::BlankLine => b"\n",
            Self::Commas => b"\n,;: \xE3\xEF",
            Self::Semicolon => b";",
            Self::Literal(text) => text.as_bytes().get(..1).unwrap_or_default(),
        }
    }

    /// The card separator's length in bytes, if `rest` starts with it.
    pub fn length_at(&self, before: &str, rest: &str, sides: &Separator) -> Option<usize> {
        match self {
            Self::Commas => {
                let mark = rest.chars().next()?;
                let found = match mark {
                    '\n' | ',' | ';' | '，' | '、' | '；' | '。' | '\u{3000}' => true,
                    ' ' => {
                        before.ends_with(is_han)
                            && rest[1..].trim_start_matches(' ').starts_with(is_han)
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
fn literal(name: &str, names: &str) -> Result<String, Message> {
    let text = name.replace("\\n", "\n").replace("\\t", "\t");
    if !(1..=MAX_SEPARATOR_CHARS).contains(&text.chars().count()) || text.contains('"') {
        return Err(messages::use_a_separator(names, MAX_SEPARATOR_CHARS));
    }
    Ok(text)
}

fn escape(text: &str) -> String {
    text.replace('\n', "\\n").replace('\t', "\\t")
}

/// Has a separator that people type between two sides, after something as short as a term.
pub fn is_pair(line: &str) -> bool {
    let line = start_of(line, 200);
    let marks = [Separator::Tab, Separator::Dash, Separator::Colon];
    let typed = marks.iter().filter_map(|mark| mark.find_in(line));
    let at = typed.chain(["=", "→", "->"].iter().filter_map(|mark| line.find(mark))).min();
    at.is_some_and(|at| {
        (1..=6).contains(&count_words(&line[..at])) && line[at..].contains(char::is_alphanumeric)
    })
}
