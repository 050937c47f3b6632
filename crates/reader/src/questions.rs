//! Typed multiple choice: a question, its lettered options, and a mark or a line that gives the answer.

use crate::marker::{self, Marker, Style};
use crate::rows::Body;
use crate::shape::is_among;
use crate::table::Table;

const ANSWERS: &str = "answer ans correct key solution respuesta réponse antwort lösung resposta";
const TICKS: [&str; 6] = ["*", "✓", "✔", "✅", "(correct)", "[x]"];
const MOST_OPTIONS: usize = 6;

/// Its text, and whether it is marked as right.
fn option(line: &str) -> Option<(&str, bool)> {
    let line = line.trim().trim_start_matches(['•', '-', ' ']);
    let unticked = TICKS.iter().find_map(|it| line.strip_prefix(it).or(line.strip_suffix(it)));
    let marker =
        Marker::starting(unticked.unwrap_or(line)).filter(|it| it.style == Style::Letter)?;
    Some((marker.rest, unticked.is_some()))
}

fn key(line: &str) -> Option<&str> {
    let (label, key) = marker::without(line).split_once(':')?;
    let is_answer = is_among(ANSWERS, &label.split_whitespace().next()?.to_lowercase());
    is_answer.then(|| key.trim().split(')').next().unwrap_or_default())
}

/// `None` unless many of the lines are options, and some answers are given.
pub fn table(body: Body<'_>) -> Option<Table> {
    let sample = Vec::from_iter(body.sampled().text.lines().filter(|line| !line.trim().is_empty()));
    let options = Vec::from_iter(sample.iter().filter_map(|line| option(line)));
    let has_keys = options.iter().any(|it| it.1) || sample.iter().any(|line| key(line).is_some());
    if !has_keys || options.len() < 4 || 5 * options.len() < 2 * sample.len() {
        return None;
    }
    let mut rows = Vec::<(usize, Vec<String>)>::new();
    for (line, number) in body.text.lines().zip(body.first_line..) {
        match (rows.last_mut(), option(line), key(line)) {
            (Some((_, cells)), Some((text, is_right)), _) => {
                if is_right {
                    cells[1] = format!("{} {}", cells[1], cells.len() - 1);
                }
                cells.push(text.into());
            }
            (Some((_, cells)), _, Some(key)) => cells[1] = key.into(),
            _ if line.trim().is_empty() => {}
            _ => rows.push((number, vec![marker::without(line).into(), String::new()])),
        }
    }
    let labels = (1..=MOST_OPTIONS).map(|place| format!("option {place}"));
    Some(Table::of_lines(["question".into(), "correct".into()].into_iter().chain(labels), rows))
}
