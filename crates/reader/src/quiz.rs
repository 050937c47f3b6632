//! Question sheets, such as Kahoot's and Blooket's, where a column says which option is right.

use message::Message;

use crate::marker::is_number;
use crate::rows::Row;
use crate::shape::{count_words, is_among};
use crate::{messages, start_of};

const QUESTIONS: &str = "question questions prompt frage pregunta pergunta domanda vraag";
const KEYS: &str =
    "correct right key solution answer richtige richtig lösung correcta bonne correta";
const WRONG: &str =
    "wrong incorrect distractor falsch falsche incorrecta incorreta mauvaise errada";

#[derive(Clone)]
pub struct Quiz {
    pub question: usize,
    pub key: usize,
    options: Vec<usize>,
    /// The key is the right option's text, even where that is a number or a letter.
    gives_text: bool,
    is_key_named: bool,
}

/// The first two words of a heading, and a number that ends the first as a word of its own.
fn words(heading: &str) -> Vec<String> {
    let heading = start_of(heading, 40).to_lowercase().replace('#', " no ");
    let words = heading.split(|c: char| !c.is_alphanumeric()).flat_map(|word| {
        <[&str; 2]>::from(word.split_at(word.trim_end_matches(|c: char| c.is_ascii_digit()).len()))
    });
    words.filter(|word| !word.is_empty()).take(2).map(String::from).collect()
}

pub fn is_wrong_heading(heading: &str) -> bool {
    words(heading).first().is_some_and(|word| is_among(WRONG, word))
}

/// The place that a label such as `2` or `b` stands for.
fn place_of(label: &str) -> Option<usize> {
    match label.to_ascii_lowercase().as_bytes() {
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        [letter @ b'a'..=b'h'] => Some(usize::from(letter - b'a')),
        _ => None,
    }
}

/// The columns whose headings count up, as `Option 1` and `Option 2` or `A` and `B` do, in any language.
fn options(headings: &Row<'_>) -> Vec<usize> {
    let labelled = headings.filled().filter(|(_, it)| !is_wrong_heading(it.raw)).filter_map(
        |(column, cell)| {
            let mut words = words(cell.raw);
            Some((place_of(&words.pop()?)?, words, column))
        },
    );
    let mut labelled = Vec::from_iter(labelled);
    labelled.sort();
    let stem = labelled.last().map(|it| it.1.clone());
    labelled.retain(|it| Some(&it.1) == stem.as_ref());
    let counts_up =
        labelled.len() >= 2 && labelled.iter().zip(0..).all(|(it, place)| it.0 == place);
    labelled.into_iter().filter(|_| counts_up).map(|it| it.2).collect()
}

/// Whether a row heads a question, its options and a key.
pub fn has_options(row: &Row<'_>) -> bool {
    row.cells.len() >= 4 && (2..=row.filled().count().max(2) - 2).contains(&options(row).len())
}

impl Quiz {
    pub fn find(headings: &Row<'_>, rows: &[Row<'_>]) -> Option<Self> {
        let options = has_options(headings).then(|| options(headings))?;
        let others = || headings.filled().filter(|(column, _)| !options.contains(column));
        let is_headed = |column: usize, names| {
            let words = words(&headings.text(column));
            words.iter().any(|it| is_among(names, it))
                && !words.iter().any(|it| is_among("no number id type image", it))
        };
        let wordiness =
            |column: usize| rows.iter().map(|row| count_words(&row.text(column))).sum::<usize>();
        let question = others()
            .map(|it| it.0)
            .max_by_key(|&it| (is_headed(it, QUESTIONS), wordiness(it), usize::MAX - it))?;
        let answered = |quiz: &Quiz| {
            rows.iter()
                .filter(|row| !row.text(quiz.key).trim().is_empty() && quiz.answers(row).is_ok())
                .count()
        };
        let tried = others().filter(|it| it.0 != question).flat_map(|(key, _)| {
            [true, false].map(|gives_text| Quiz {
                question,
                key,
                options: options.clone(),
                gives_text,
                is_key_named: is_headed(key, KEYS),
            })
        });
        let best = tried.max_by_key(|quiz| (quiz.is_key_named, answered(quiz)))?;
        let used = rows.iter().filter(|row| !best.is_unused(row)).count();
        (best.is_key_named && is_headed(question, QUESTIONS)
            || 4 * answered(&best) >= 3 * used.max(1))
        .then_some(best)
    }

    /// The templates come with numbered rows to fill in.
    pub fn is_unused(&self, row: &Row<'_>) -> bool {
        row.filled().all(|(column, _)| column != self.question && !self.options.contains(&column))
    }

    /// The text of each right option, and of each wrong one. Fails with the reason to skip the row.
    pub fn answers(&self, row: &Row<'_>) -> Result<(Vec<String>, Vec<String>), Message> {
        let options = Vec::from_iter(self.options.iter().map(|&c| row.text(c).trim().to_owned()));
        let mut key = row.text(self.key).trim().to_owned();
        if key.is_empty() {
            // Blooket's typed questions list only what they accept.
            let is_typed = row.filled().any(|(_, cell)| cell.raw.trim() == "typing");
            let is_plain =
                !options[0].is_empty() && (is_typed || options[1..].iter().all(String::is_empty));
            return is_plain
                .then(|| (options[..1].to_vec(), Vec::new()))
                .ok_or_else(messages::skipped_no_answer);
        }
        // Without its quotes, a final `1,3` spills into further cells.
        if self.options.iter().all(|&column| column + 1 < self.key) && is_number(&key) {
            let spilled = row.cells[self.key + 1..].iter().map(|cell| cell.raw.trim());
            spilled
                .take_while(|raw| matches!(*raw, "2" | "3" | "4"))
                .for_each(|raw| key.extend([",", raw]));
        }
        let is_label = |word: &&str| !is_among(" and answer option", &word.to_lowercase());
        // A workbook may give the number 2 as `2.0`.
        let labels =
            key.trim_end_matches(".0").split(|c: char| !c.is_alphanumeric()).filter(is_label);
        let labelled = labels
            .take(options.len())
            .map(|it| options.get(place_of(it)?).filter(|it| !it.is_empty()).cloned());
        let labelled =
            labelled.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty() && !self.gives_text);
        let is_key = |option: &&String| option.to_lowercase() == key.to_lowercase();
        let written = options
            .iter()
            .find(is_key)
            .filter(|_| self.gives_text || labelled.is_none() && !is_number(&key));
        // Some sheets give the right answer first, and then the wrong ones.
        let first = (self.is_key_named && self.key < self.options[0]).then_some(&key);
        let right = labelled.or(written.or(first).map(|it| vec![it.clone()]));
        let right = right.ok_or_else(messages::skipped_answer_not_offered)?;
        let wrong = options.into_iter().filter(|it| !right.contains(it)).collect();
        Ok((right, wrong))
    }
}
