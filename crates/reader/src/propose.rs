//! The few ways to split a text that are worth trying.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::dialect::Dialect;
use crate::preamble::Preamble;
use crate::rows::Body;
use crate::separator::{CardSeparator, Separator, repeated};
use crate::{Overrides, alternation, cloze, html, marker, start_of};

const MOST_OWN_MARKS: usize = 3;

/// All that could be a separator in the sample.
pub fn marks(sample: Body<'_>) -> Vec<Separator> {
    use Separator::{Colon, Comma, Dash, Literal, Pipe, Semicolon, Spaces, Tab};
    let lines = Vec::from_iter(sample.typed_lines().map(|line| line.trim_start_matches(' ')));
    let text = Vec::from_iter(lines.iter().map(|it| html::to_text(marker::without(it)))).join("\n");
    let mut all = vec![Tab, Pipe, Semicolon, Comma];
    // The colons of `{{c1::…}}` separate nothing.
    if !cloze::has_deletion(&text) {
        all.extend([Dash, Colon, Spaces]);
        all.extend(own_marks(&text).chain(["-", "–", "/", "，"]).map(|it| Literal(it.into())));
    }
    all.retain(|mark| lines.iter().any(|line| mark.occurs_in(line)));
    all
}

/// The commonest runs of symbols, such as `=`, `->` or `###`.
fn own_marks(text: &str) -> impl Iterator<Item = &str> {
    let is_symbol = |c: char| "=→⇒➔↔~#$%*+@^_|:;>-/\\&<".contains(c);
    let is_mark = |run: &&str| match run.chars().count() {
        0 | 1 => !"|:;-/<&_".contains(run) && (*run != ">" || !text.contains('<')),
        _ => repeated(run).is_some() || run.len() <= 10 && !run.contains(['/', '&']),
    };
    let dots = text.split(|c| c != '.').filter(|run| run.len() >= 4);
    // Long runs of one symbol count together, as the shortest of them.
    let mut counts = BTreeMap::<&str, (&str, usize)>::new();
    for run in text.split(|c| !is_symbol(c)).filter(is_mark).chain(dots) {
        let start = |bytes| if repeated(run).is_some() { start_of(run, bytes) } else { run };
        let (shortest, count) = counts.entry(start(3)).or_insert((start(10), 0));
        (*shortest, *count) = (start(10).min(shortest), *count + 1);
    }
    let mut marks = Vec::from_iter(counts.into_values());
    marks.sort_by_key(|&(_, count)| Reverse(count));
    marks.into_iter().take(MOST_OWN_MARKS).map(|(mark, _)| mark)
}

/// At least one, each with what it costs for being unusual.
pub fn dialects(
    sample: Body<'_>,
    marks: &[Separator],
    file: &Preamble<'_>,
    chosen: &Overrides,
) -> Vec<(Dialect, f32)> {
    let lines = Vec::from_iter(sample.text.lines().filter(|line| !line.trim().is_empty()));
    let is_aligned = |line: &str| line.trim().contains("  ") || line.contains("\t\t");
    let is_common = |mark: &&Separator| {
        let has =
            |it: &&&str| mark.occurs_in(it) && (**mark != Separator::Spaces || is_aligned(it));
        mark.makes_tables() || 5 * lines.iter().filter(has).count() >= lines.len()
    };
    let declared = file.separator.as_ref();
    let is_settled = file.is_download || file.header.is_some() || lines.is_empty();
    let by_lines = (!cloze::has_deletion(sample.text)).then(Separator::line_break);
    let found = marks.iter().filter(is_common).filter(|&it| Some(it) != declared).cloned();
    let separators = match chosen.separator.as_ref().or(declared) {
        Some(separator) if is_settled || chosen.separator.is_some() => vec![separator.clone()],
        _ if is_settled => vec![Separator::Pipe],
        _ => declared
            .cloned()
            .into_iter()
            .chain(found)
            .chain([Separator::None])
            .chain(by_lines)
            .collect(),
    };

    let mut all = Vec::new();
    for separator in separators {
        let between = match &chosen.card_separator {
            Some(cards) => vec![(cards.clone(), 0.0)],
            None if file.is_from_program() || is_settled => vec![(CardSeparator::Newline, 0.0)],
            None => between_cards(&separator, sample.text, marks),
        };
        let may_quote =
            !file.is_table && (separator.makes_tables() || separator == Separator::None);
        let is_open = may_quote && chosen.quotes.is_none() && !file.is_from_program();
        let ways = [chosen.quotes.unwrap_or(may_quote), false];
        // A spreadsheet that saves an export again can change its separator but not its header.
        let is_undeclared = declared.is_some_and(|it| *it != separator);
        let cost = 3.0 * f32::from(is_undeclared) + 0.7 * f32::from(separator.is_weak());
        let titles = if separator.is_line_break() { alternation::titles(sample) } else { 0 };
        for (cards, unusual) in between {
            for &quotes in &ways[..1 + usize::from(is_open && sample.text.contains('"'))] {
                let (separator, card_separator) = (separator.clone(), cards.clone());
                all.push((Dialect { separator, card_separator, quotes, titles }, cost + unusual));
            }
        }
    }
    all
}

fn between_cards(sides: &Separator, text: &str, marks: &[Separator]) -> Vec<(CardSeparator, f32)> {
    use CardSeparator::{BlankLine, Commas, Newline};
    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    let is_tight = |line: &str| line.replace(", ", "").replace("; ", "").contains([',', ';']);
    let is_list = |line| Commas.pieces_in(line) >= 3 && (lines == 1 || !is_tight(line));
    let mut all = vec![(Newline, f32::from(sides.is_line_break()))];
    if *sides == Separator::None {
        all.extend((text.contains("\t\t") || text.lines().any(is_list)).then_some((Commas, 0.1)));
        return all;
    }
    all.extend(
        (1..lines.max(1) - 1)
            .contains(&text.trim().matches("\n\n").count())
            .then_some((BlankLine, 0.3)),
    );
    // `cat,gato;dog,perro`, as Quizlet writes with a semicolon or a mark of one's own between cards.
    let parts_cards = |it: &&Separator| {
        let may = matches!(it, Separator::Semicolon | Separator::Pipe | Separator::Literal(_));
        may && !sides.is_line_break()
            && *it != sides
            && !it.is_weak()
            && it.matches(text).count() + 1 >= 2 * lines
    };
    let names = marks.iter().filter(parts_cards).map(|it| it.name().replace("pipe", "|"));
    all.extend(names.filter_map(|name| Some((CardSeparator::named(&name).ok()?, 1.0))));
    all
}
