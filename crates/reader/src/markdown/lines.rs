//! The text of each line of Markdown, without its formatting.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::separator::is_pair;
use crate::shape::is_sure_title;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Block {
    Heading,
    Paragraph,
    Item {
        depth: usize,
    },
    /// The cells of these two are parted by tabs.
    TableHead,
    TableRow,
    Prose,
}

pub struct Line {
    pub number: usize,
    pub block: Block,
    pub text: String,
    /// Some of its text isn't bold.
    pub has_plain_text: bool,
    /// The length of the bold text that it starts with.
    pub bold_bytes: usize,
    /// It isn't the first line of its block.
    is_continued: bool,
}

impl Line {
    pub fn is_typed(&self) -> bool {
        matches!(self.block, Block::Paragraph | Block::Item { .. })
    }
}

struct Writer<'a> {
    source: &'a str,
    lines: Vec<Line>,
    /// How far the source's lines have been counted, and the line there.
    counted: (usize, usize),
    /// The blocks that are open, innermost last.
    blocks: Vec<Block>,
    /// The last line takes the next text too.
    is_open: bool,
    is_bold: bool,
    /// The innermost block has no line yet.
    is_fresh: bool,
}

pub fn parse(source: &str) -> Vec<Line> {
    let mut options =
        Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_STRIKETHROUGH;
    options.set(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS, source.starts_with("---\n"));
    let mut writer = Writer {
        source,
        lines: Vec::new(),
        counted: (0, 1),
        blocks: Vec::new(),
        is_open: false,
        is_bold: false,
        is_fresh: true,
    };
    let (mut depth, mut images) = (0, 0);
    for (event, range) in Parser::new_ext(source, options).into_offset_iter() {
        let (at, written) = (range.start, source.get(range).unwrap_or_default());
        match event {
            // Cards above a `---` aren't meant as a heading.
            Event::Start(Tag::Heading { .. }) => {
                let is_underlined = !written.starts_with('#');
                let is_cards = is_underlined
                    && (written.lines().count() > 2 || is_pair(written) && !written.contains("=="));
                writer.open(if is_cards { Block::Paragraph } else { Block::Heading });
            }
            Event::Start(Tag::Item) => {
                depth += 1;
                writer.open(Block::Item { depth });
            }
            Event::Start(Tag::MetadataBlock(_)) if at > 0 => writer.open(Block::Paragraph),
            Event::Start(Tag::MetadataBlock(_) | Tag::HtmlBlock) => writer.open(Block::Prose),
            Event::Start(tag @ (Tag::TableHead | Tag::TableRow)) => {
                writer.open(if tag == Tag::TableHead { Block::TableHead } else { Block::TableRow });
                // Columns are counted as in any file with pipes, where a border makes an empty one.
                writer.write(at, if written.trim_start().starts_with('|') { "\t" } else { "" });
            }
            Event::End(TagEnd::TableCell) => writer.write(at, "\t"),
            Event::End(TagEnd::Item) => {
                depth -= 1;
                writer.close();
            }
            Event::End(
                TagEnd::Heading(_)
                | TagEnd::MetadataBlock(_)
                | TagEnd::HtmlBlock
                | TagEnd::TableHead
                | TagEnd::TableRow,
            ) => writer.close(),
            // A table of contents.
            Event::Start(Tag::Link { dest_url, .. })
                if dest_url.starts_with('#') && !writer.is_open =>
            {
                if let Some(block @ Block::Item { .. }) = writer.blocks.last_mut() {
                    *block = Block::Prose;
                }
            }
            Event::Start(Tag::Image { .. }) => images += 1,
            Event::End(TagEnd::Image) => images -= 1,
            Event::Start(Tag::Strong) => writer.is_bold = true,
            Event::End(TagEnd::Strong) => writer.is_bold = false,
            Event::End(TagEnd::Paragraph | TagEnd::CodeBlock)
            | Event::SoftBreak
            | Event::HardBreak => writer.is_open = false,
            Event::Html(line) if line.starts_with("<!--") && line.trim_end().ends_with("-->") => {}
            Event::InlineHtml(tag) if tag.starts_with("<br") || tag.starts_with("<!--") => {
                writer.write(at, " ")
            }
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) | Event::Html(text)
                if images == 0 =>
            {
                writer.write_text(at, &text)
            }
            _ => {}
        }
    }
    let mut lines = writer.lines;
    // A table's empty header still starts the table.
    lines.retain(|line| line.block == Block::TableHead || !line.text.trim().is_empty());
    promote_bold_lines(&mut lines);
    join_wrapped_items(&mut lines);
    lines
}

impl Writer<'_> {
    fn open(&mut self, block: Block) {
        self.blocks.push(block);
        self.is_fresh = true;
        self.is_open = false;
    }

    fn close(&mut self) {
        self.blocks.pop();
        self.is_open = false;
    }

    /// A code block's text comes with its line breaks.
    fn write_text(&mut self, at: usize, text: &str) {
        if matches!(self.blocks.last(), Some(Block::TableHead | Block::TableRow)) {
            return self.write(at, &text.replace(['\t', '\n'], " "));
        }
        for (index, piece) in text.split('\n').enumerate() {
            self.is_open &= index == 0;
            if !piece.is_empty() {
                self.write(at, piece);
            }
        }
    }

    fn write(&mut self, at: usize, text: &str) {
        if !std::mem::replace(&mut self.is_open, true) {
            let (from, line) = self.counted;
            let passed = self.source.as_bytes().get(from..at).unwrap_or_default();
            let number = line + passed.iter().filter(|&&byte| byte == b'\n').count();
            self.counted = (at.max(from), number);
            let block = self.blocks.last().copied().unwrap_or(Block::Paragraph);
            let number = number.max(self.lines.last().map_or(0, |last| last.number + 1));
            let is_continued = !std::mem::take(&mut self.is_fresh);
            self.lines.push(Line {
                number,
                block,
                text: String::new(),
                has_plain_text: false,
                bold_bytes: 0,
                is_continued,
            });
        }
        if let Some(line) = self.lines.last_mut() {
            line.text.push_str(text);
            line.has_plain_text |= !self.is_bold && !matches!(text.trim(), "" | ":");
            if self.is_bold && !line.has_plain_text {
                line.bold_bytes = line.text.len();
            }
        }
    }
}

/// People make a heading by setting it in bold, unless they set everything so.
fn promote_bold_lines(lines: &mut [Line]) {
    let is_bold = |line: &Line| line.block == Block::Paragraph && !line.has_plain_text;
    if 2 * lines.iter().filter(|line| is_bold(line)).count() <= lines.len() {
        lines.iter_mut().filter(|line| is_bold(line)).for_each(|line| line.block = Block::Heading);
    }
}

/// An item's further lines are the rest of its text, or else stand under it.
fn join_wrapped_items(lines: &mut Vec<Line>) {
    lines.dedup_by(|line, item| {
        let (Block::Item { depth }, true) = (line.block, line.is_continued) else { return false };
        let is_wrapped = item.block == line.block
            && is_pair(&item.text)
            && line.text.starts_with(char::is_lowercase)
            && !is_pair(&line.text);
        if is_wrapped {
            item.text.extend([" ", &line.text]);
        } else if is_sure_title(&line.text) || !line.has_plain_text {
            line.block = Block::Heading;
        } else {
            line.block = Block::Item { depth: depth + 1 };
        }
        is_wrapped
    });
}
