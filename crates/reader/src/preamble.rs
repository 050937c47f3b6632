//! The lines in which a file describes itself: Anki's `#key:value` headers, Excel's `sep=;`,
//! comments, and the code fence around a list that was copied from a chat.

use crate::encoding::Decoded;
use crate::messages;
use crate::rows::{Body, MAX_COLUMNS};
use crate::separator::Separator;
use crate::{download, side};
use message::Message;

const MAX_LINES: usize = 100;
const FENCE: &str = "```";

#[derive(Default)]
pub struct Preamble<'a> {
    pub is_anki: bool,
    /// It names notes' types, decks or tags, which a sheet written in Anki's format doesn't.
    pub has_notes: bool,
    pub is_download: bool,
    /// Its cells were known before it was text, so quotation marks wrap none.
    pub is_table: bool,
    /// Whether its owner counts rows, and not lines.
    pub has_rows: bool,
    /// Whether the first row is a header, where that is beyond doubt.
    pub header: Option<bool>,
    pub separator: Option<Separator>,
    pub html: Option<bool>,
    /// The columns that hold Anki's guid, note type, deck and tags.
    pub bookkeeping_columns: Vec<usize>,
    /// Anki's `#columns:` value, not yet split.
    pub column_names: Option<&'a str>,
    pub comments: Vec<(usize, &'a str)>,
    /// What a spreadsheet padded the header lines with, when it saved them again.
    pub padding: Option<Separator>,
}

impl<'a> Preamble<'a> {
    pub fn split_off(decoded: &'a Decoded<'_>, warnings: &mut Vec<Message>) -> (Self, Body<'a>) {
        let mut preamble = Self::default();
        let mut body = Body::plain(&decoded.text, 1);
        if let Some(separator) = download::intact_separator(decoded) {
            preamble.is_download = true;
            preamble.separator = Some(separator);
            preamble.html = Some(false);
            return (preamble, body);
        }
        for _ in 0..MAX_LINES {
            let text = body.text.trim_start_matches('\n');
            body.first_line += body.text.len() - text.len();
            body.text = text;

            let (line, mut rest) = text.split_once('\n').unwrap_or((text, ""));
            if is_fence(line) {
                rest = rest.trim_end().strip_suffix(FENCE).unwrap_or(rest);
            } else if !preamble.take(line, body.first_line, warnings) {
                break;
            }
            body.text = rest;
            body.first_line += 1;
        }
        preamble.separator = preamble.padding.take().or(preamble.separator);
        (preamble, body)
    }

    pub fn place(&self, number: usize) -> Message {
        if self.has_rows { messages::at_row(number) } else { messages::at_line(number) }
    }

    /// Programs put one card in a row, and leave no stray quotes.
    pub fn is_from_program(&self) -> bool {
        self.is_anki || self.is_download
    }

    /// Every row is a card: there are no titles, headings or list markers.
    pub fn is_export(&self) -> bool {
        self.is_download || self.has_notes || self.html == Some(true)
    }

    /// Says whether the line belongs to the preamble.
    fn take(&mut self, line: &'a str, number: usize, warnings: &mut Vec<Message>) -> bool {
        if let Some(mark) = line.strip_prefix("sep=")
            && mark.chars().count() == 1
        {
            self.separator = Separator::named(mark).ok();
            return true;
        }
        let (cell, padding) = without_padding(line);
        if let Some((key, value)) = cell.strip_prefix('#').and_then(|cell| cell.split_once(':'))
            && let Some(understood) = self.take_anki_header(key, value)
        {
            self.is_anki = true;
            self.padding = padding.or(self.padding.take());
            if !understood {
                let line = side::excerpt(line);
                warnings.push(messages::anki_header_unknown(number, line));
            }
            return true;
        }
        // `#include` and `#` are fronts, while a comment has a space and no second column.
        let is_comment = line.starts_with("# ") && !line.trim_end().contains('\t');
        if is_comment {
            self.comments.push((number, line));
        }
        is_comment
    }

    /// Whether the value was understood, or `None` if the key isn't Anki's.
    fn take_anki_header(&mut self, key: &str, value: &'a str) -> Option<bool> {
        let word = value.trim().to_ascii_lowercase();
        Some(match key.to_ascii_lowercase().as_str() {
            "separator" => {
                self.separator = match word.as_str() {
                    "space" => Separator::named(" "),
                    "colon" => Separator::named(":"),
                    "tab" | "comma" | "semicolon" | "pipe" => Separator::named(&word),
                    _ if value.chars().count() == 1 => Separator::named(value),
                    _ => return Some(false),
                }
                .ok();
                self.separator.is_some()
            }
            "html" => {
                self.html = word.parse().ok();
                self.html.is_some()
            }
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                let Ok(number @ 1..=MAX_COLUMNS) = word.parse() else {
                    return Some(false);
                };
                self.bookkeeping_columns.push(number - 1);
                self.has_notes = true;
                true
            }
            "columns" => {
                self.column_names = Some(value);
                self.has_notes = true;
                true
            }
            "notetype" | "deck" | "tags" | "if matches" | "match scope" => {
                self.has_notes = true;
                true
            }
            _ => return None,
        })
    }
}

/// A spreadsheet saves `#html:true` as `#html:true,,` or `"#html:true";"";""`.
fn without_padding(line: &str) -> (&str, Option<Separator>) {
    let start = line.strip_prefix('"').unwrap_or(line);
    let mut end = start.trim_end_matches([',', ';', '\t', '"']).len();
    // In `#separator:;` the first mark is the value.
    if start[..end].eq_ignore_ascii_case("#separator:") && end < start.len() {
        end += 1;
    }
    let padding = start[end..].trim_start_matches('"').get(..1);
    (&start[..end], padding.and_then(|mark| Separator::named(mark).ok()))
}

fn is_fence(line: &str) -> bool {
    let language = line.trim_end().strip_prefix(FENCE);
    language.is_some_and(|language| language.chars().all(char::is_alphanumeric))
}
