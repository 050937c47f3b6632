//! Turns Markdown into plain lines, each at its own line number and with what it was.

mod lines;
mod signs;

pub use signs::is_markdown;

use crate::ReadError;
use crate::rows::{Body, Origin};
use crate::separator::is_pair;
use crate::shape::{count_words, is_numbered_title, is_sentence, is_sure_title};
use crate::{html, messages};
use lines::{Block, Line};

/// The parser keeps a node for each mark, so their number bounds its memory.
const MAX_MARKS: usize = 400_000;

/// Keeps a heading recognisable to the guesses that look at text alone.
pub const HEADING_MARK: &str = "# ";

pub struct Document {
    text: String,
    origins: Vec<Origin>,
    /// The same lines, with tables and prose left blank.
    typed: String,
    /// Where the largest table starts, by byte and by line, if most cards are in tables.
    main_table: Option<(usize, usize)>,
}

impl Document {
    pub fn parse(markdown: &str) -> Result<Self, ReadError> {
        let is_mark = |byte: &u8| b"\n*_[]<>|`\\&!#~+-.)".contains(byte);
        if markdown.bytes().filter(is_mark).count() > MAX_MARKS {
            return Err(ReadError::TooLarge(messages::markdown_too_rich()));
        }
        let mut lines = lines::parse(&html::with_scripts(markdown));
        join_terms_to_meanings(&mut lines);
        split_after_bold_terms(&mut lines);
        set_prose_aside(&mut lines);
        Ok(Self::write(&lines))
    }

    fn write(lines: &[Line]) -> Self {
        let (mut text, mut typed, mut origins) = (String::new(), String::new(), Vec::new());
        // Each table's rows and start.
        let mut tables = Vec::<(usize, (usize, usize))>::new();
        for line in lines {
            while origins.len() + 1 < line.number {
                origins.push(Origin::Text);
                text.push('\n');
                typed.push('\n');
            }
            let origin = match line.block {
                Block::Paragraph | Block::Item { .. } => Origin::Text,
                Block::Heading => Origin::Heading,
                Block::Prose => Origin::Prose,
                Block::TableHead => Origin::TableHead,
                Block::TableRow => Origin::TableRow,
            };
            if origin == Origin::TableHead || origin == Origin::TableRow && tables.is_empty() {
                tables.push((0, (text.len(), origins.len() + 1)));
            }
            if let (Origin::TableRow, Some((rows, _))) = (origin, tables.last_mut()) {
                *rows += 1;
            }
            let mark = match line.block {
                Block::Item { .. } => "• ",
                Block::Heading => HEADING_MARK,
                _ => "",
            };
            text.extend([mark, &line.text, "\n"]);
            if matches!(origin, Origin::Text | Origin::Heading) {
                typed.extend([mark, &line.text]);
            }
            typed.push('\n');
            origins.push(origin);
        }
        let in_tables: usize = tables.iter().map(|(rows, _)| rows).sum();
        let largest = tables.iter().rev().max_by_key(|(rows, _)| rows);
        let main_table = largest.filter(|_| in_tables >= count(lines, Line::is_typed));
        Self { text, origins, typed, main_table: main_table.map(|&(_, start)| start) }
    }

    pub fn body(&self) -> Body<'_> {
        Body { text: &self.text, first_line: 1, origins: &self.origins }
    }

    pub fn typed(&self) -> Body<'_> {
        let text = self.typed.trim_start_matches('\n');
        Body { text, first_line: 1 + self.typed.len() - text.len(), origins: &self.origins }
    }

    /// From the start of the main table on.
    pub fn main_table(&self) -> Option<Body<'_>> {
        let (at, first_line) = self.main_table?;
        Some(Body { text: &self.text[at..], first_line, origins: &self.origins })
    }
}

fn count(lines: &[Line], test: impl Fn(&Line) -> bool) -> usize {
    lines.iter().filter(|line| test(line)).count()
}

/// In a glossary, each heading or item has one line under it, which is its meaning.
fn join_terms_to_meanings(lines: &mut Vec<Line>) {
    let is_under = |term: &Line, line: &Line| match (term.block, line.block) {
        (Block::Heading, _) => line.is_typed(),
        (Block::Item { depth }, Block::Item { depth: deeper }) => deeper > depth,
        _ => false,
    };
    let is_entry = |&at: &usize| {
        let (term, meaning) = (&lines[at], &lines[at + 1]);
        let is_run_of_words =
            3 * meaning.text.matches([',', '，', '、']).count() > count_words(&meaning.text);
        is_under(term, meaning)
            && lines.get(at + 2).is_none_or(|third| !is_under(term, third))
            && !is_pair(&term.text)
            && (!is_pair(&meaning.text) || !term.has_plain_text && is_sentence(&meaning.text))
            && !is_run_of_words
            && !is_numbered_title(&term.text)
    };
    let mut entries: Vec<_> = (0..lines.len().saturating_sub(1)).filter(is_entry).collect();
    entries.dedup_by(|later, earlier| *later == *earlier + 1);
    let pairs = count(lines, |line| line.is_typed() && line.bold_bytes > 0 && is_pair(&line.text));
    if entries.len() < 2 || 3 * entries.len() < lines.len() - pairs {
        return;
    }
    for at in entries {
        let meaning = std::mem::take(&mut lines[at + 1].text);
        lines[at].text =
            format!("{}\t{}", lines[at].text.replace('\t', " "), meaning.replace('\t', " "));
        lines[at].block = Block::TableRow;
    }
    lines.retain(|line| !line.text.is_empty());
}

/// In `**cat** a small pet`, only the bold parts the sides.
fn split_after_bold_terms(lines: &mut [Line]) {
    let is_entry = |line: &Line| {
        let meaning = line.text.get(line.bold_bytes..).and_then(|rest| rest.strip_prefix(' '));
        line.is_typed()
            && line.bold_bytes > 0
            && !is_pair(&line.text)
            && meaning
                .is_some_and(|text| text.starts_with(|c: char| c.is_alphanumeric() || c == '('))
    };
    if count(lines, is_entry) >= 2 && 3 * count(lines, is_entry) >= 2 * count(lines, Line::is_typed)
    {
        for line in lines.iter_mut().filter(|line| is_entry(line)) {
            line.text.insert(line.bold_bytes, '\t');
            line.block = Block::TableRow;
        }
    }
}

/// Tables hold cards, and lists may. A paragraph holds one only among others of its kind.
fn set_prose_aside(lines: &mut [Line]) {
    let is_item = |line: &Line| matches!(line.block, Block::Item { .. });
    let is_paragraph = |line: &Line| line.block == Block::Paragraph;
    let is_word = |line: &Line| count_words(&line.text) <= 2;

    // What is nested under a card is a remark on it.
    let mut card_depth = None;
    for line in lines.iter_mut() {
        match line.block {
            Block::Item { depth } if card_depth.is_some_and(|card| depth > card) => {
                line.block = Block::Prose;
            }
            Block::Item { depth } => {
                let is_card = is_pair(&line.text) && !is_numbered_title(&line.text);
                card_depth = is_card.then_some(depth);
            }
            _ => card_depth = None,
        }
    }

    let rows = count(lines, |line| line.block == Block::TableRow);
    let items =
        count(lines, |line| is_item(line) && (!is_sentence(&line.text) || is_pair(&line.text)));
    let mut keep = |is_ours: &dyn Fn(&Line) -> bool, rivals: usize, fewest_pairs: usize| {
        if rivals == 0 || count(lines, |line| is_ours(line) && is_word(line)) > 2 * rivals {
            return;
        }
        let pairs = count(lines, |line| is_ours(line) && is_pair(&line.text));
        let keeps_pairs = pairs >= fewest_pairs && 4 * pairs >= count(lines, is_ours);
        for line in lines.iter_mut().filter(|line| is_ours(line)) {
            if !((keeps_pairs || line.bold_bytes > 0 && pairs >= 2) && is_pair(&line.text)) {
                let is_title =
                    is_paragraph(line) && is_sure_title(&line.text) && !is_sentence(&line.text);
                line.block = if is_title { Block::Heading } else { Block::Prose };
            }
        }
    };
    keep(&is_item, rows, 2);
    keep(&is_paragraph, rows + items, 3);
}
