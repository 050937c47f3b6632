//! Question sheets, such as Kahoot's and Blooket's, where a column says which option is right.

use crate::marker::is_number;
use crate::messages;
use crate::rows::Row;
use crate::shape::is_among;
use crate::start_of;
use message::Message;

const QUESTIONS: &str = "question questions prompt frage pregunta pergunta domanda vraag";
const OPTIONS: &str = "answer option choice antwort respuesta opción réponse resposta risposta";
const KEYS: &str = "correct right key solution richtige correcta correcte correctes bonne correta";

#[derive(Clone)]
pub struct Quiz {
    pub question: usize,
    pub key: usize,
    options: Vec<usize>,
}

impl Quiz {
    pub fn headed_by(row: &Row<'_>) -> Option<Self> {
        let (mut question, mut key, mut options) = (None, None, Vec::new());
        for (column, cell) in row.filled() {
            let heading = start_of(cell.raw, 40).to_lowercase().replace('#', " no ");
            let mut words = heading.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty());
            let (first, second) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
            let stem = first.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_labelled = stem != first || second.len() == 1 && second != "s";
            if is_among(QUESTIONS, first) && !is_among("no number id type image", second) {
                question = question.or(Some(column));
            } else if is_among(OPTIONS, stem) && is_labelled
                || is_among("a b c d e", first) && second.is_empty()
            {
                let label = if stem != first {
                    &first[stem.len()..]
                } else if second.is_empty() {
                    first
                } else {
                    second
                };
                options.push((label.to_owned(), column));
            } else if is_among(KEYS, first)
                || is_among(KEYS, second)
                || first.starts_with("correct")
            {
                key = Some(column);
            } else if is_among(OPTIONS, first) && second.is_empty() {
                key = key.or(Some(column));
            }
        }
        options.sort_by(|(a, _), (b, _)| (a.len(), a).cmp(&(b.len(), b)));
        let options: Vec<_> = options.into_iter().map(|(_, column)| column).collect();
        (options.len() >= 2).then_some(Self { question: question?, key: key?, options })
    }

    /// The templates come with numbered rows to fill in.
    pub fn is_unused(&self, row: &Row<'_>) -> bool {
        row.filled().all(|(column, _)| column != self.question && !self.options.contains(&column))
    }

    /// The text of each right option. Fails with the reason to skip the row.
    pub fn answers(&self, row: &Row<'_>) -> Result<Vec<String>, Message> {
        let options: Vec<_> = self.options.iter().map(|&c| row.text(c).trim().to_owned()).collect();
        let mut key = row.text(self.key).trim().to_owned();
        if key.is_empty() {
            // Blooket's typed questions list only what they accept.
            let is_typed = row.filled().any(|(_, cell)| cell.raw.trim() == "typing");
            return match is_typed || options[1..].iter().all(String::is_empty) {
                true => Ok(options[..1].to_vec()),
                false => Err(messages::skipped_no_answer()),
            };
        }
        // Without its quotes, a final `1,3` spills into further cells.
        if self.options.iter().all(|&column| column + 1 < self.key) && is_number(&key) {
            let spilled = row.cells[self.key + 1..].iter().map(|cell| cell.raw.trim());
            spilled
                .take_while(|raw| matches!(*raw, "2" | "3" | "4"))
                .for_each(|raw| key.extend([",", raw]));
        }
        let option = |label: &str| {
            let index = match label.to_ascii_lowercase().as_bytes() {
                [digit @ b'1'..=b'9'] => digit - b'1',
                [letter @ b'a'..=b'h'] => letter - b'a',
                _ => return None,
            };
            options.get(usize::from(index)).filter(|text| !text.is_empty()).cloned()
        };
        let is_label = |word: &&str| !is_among(" and answer option", &word.to_lowercase());
        // A workbook may give the number 2 as `2.0`.
        let labels = key
            .trim_end_matches(".0")
            .split(|c: char| !c.is_alphanumeric())
            .filter(is_label)
            .take(options.len());
        match labels.map(option).collect::<Option<Vec<_>>>() {
            Some(answers) if !answers.is_empty() => Ok(answers),
            _ if options.iter().any(|text| text.eq_ignore_ascii_case(&key)) => Ok(vec![key]),
            // Some sheets give the right answer first, and then the wrong ones.
            _ if self.key < self.options[0] => Ok(vec![key]),
            _ => Err(messages::skipped_answer_not_offered()),
        }
    }
}
