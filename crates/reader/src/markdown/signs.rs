//! Tells Markdown from a list that only has some of its marks.

use crate::marker::Marker;
use crate::rows::opens_quoted_cell;
use crate::start_of;

/// With this, a converter's output is Markdown however little formatting it has.
const DECLARATION: &str = "<!-- markdown -->";
const JUDGED_LINES: usize = 100;
/// A table may follow pages of prose.
const SEARCH_BYTES: usize = 32 * 1024;

pub fn is_markdown(text: &str) -> bool {
    let has_front_matter = text.starts_with("---\n")
        && start_of(text, 500).contains("\n---\n")
        && text.lines().nth(1).is_some_and(|it| it.contains(": "));
    if text.starts_with(DECLARATION) || has_front_matter {
        return true;
    }
    let mut lines = start_of(text, SEARCH_BYTES).lines().peekable();
    let (mut filled, mut cells, mut styled, mut has_blocks) = (0, 0, 0, false);
    let mut is_in_quotes = false;
    while let Some(line) = lines.next() {
        let line = line.trim();
        // A spreadsheet's cell may hold anything.
        let was_in_quotes = is_in_quotes;
        let has_quoted_cell = opens_quoted_cell(line);
        if is_in_quotes || has_quoted_cell {
            is_in_quotes ^= line.matches('"').count() % 2 == 1;
        }
        if was_in_quotes || line.is_empty() {
            continue;
        }
        if is_table_rule(line) {
            return true;
        }
        if filled == JUDGED_LINES {
            continue;
        }
        let marker = Marker::starting(line).filter(|_| !line.starts_with("**"));
        let item = marker.map_or(line, |marker| marker.rest);
        let opens_block = |next: &&str| next.trim().is_empty() || Marker::starting(next).is_some();
        filled += 1;
        cells += usize::from(has_quoted_cell || item.contains('\t'));
        styled += usize::from(is_styled(item) || is_styled(line));
        has_blocks |= line.starts_with("## ")
            || line.starts_with("### ")
            || line.starts_with("# ") && lines.peek().is_some_and(opens_block)
            || line.starts_with("```") && filled > 1 && !text.starts_with("```");
        if filled == JUDGED_LINES
            && (2 * cells > filled || !start_of(text, SEARCH_BYTES).contains('|'))
        {
            break;
        }
    }
    4 * cells < filled
        && (has_blocks || styled >= 2 && 10 * styled >= filled || 2 * styled >= filled)
}

/// The `|---|---|` under a table's header.
fn is_table_rule(line: &str) -> bool {
    line.bytes().all(|byte| b"|-: ".contains(&byte)) && line.contains('|') && line.contains("--")
        || line.starts_with("|")
            && line.ends_with("-|")
            && line.bytes().all(|b| b"|-:".contains(&b))
}

/// Starts with emphasis, code or a link, or ends in bold.
fn is_styled(text: &str) -> bool {
    let is_wrapped = |(open, close): &(&str, &str)| {
        text.strip_prefix(open).is_some_and(|rest| {
            rest.starts_with(|c: char| c.is_alphanumeric() || "¿¡".contains(c))
                && rest.contains(close)
        })
    };
    [("**", "**"), ("*", "* "), ("_", "_ "), ("`", "`"), ("[", "](")].iter().any(is_wrapped)
        || text.ends_with("**") && text.contains(" **")
}
