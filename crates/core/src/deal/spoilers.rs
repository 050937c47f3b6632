//! Keeping one of a date's dailies from giving another away.

use crate::cards::Face;
use crate::content::ready_made::ReadyMade;
use crate::text::mentions;

/// What the date's earlier games hold.
pub struct Spoilers<'a> {
    pub answers: Vec<&'a str>,
    /// Every word of their answers, clues and options.
    shown: Vec<&'a str>,
}

impl<'a> Spoilers<'a> {
    pub fn of(faces: &'a [Face]) -> Spoilers<'a> {
        let answers = Vec::from_iter(faces.iter().map(|face| face.answer.text()));
        let clues = faces.iter().flat_map(|face| mentions(face.clue.text()));
        let options = faces.iter().flat_map(|face| face.options.iter().map(String::as_str));
        Spoilers { shown: answers.iter().copied().chain(clues).chain(options).collect(), answers }
    }

    /// No answer may stand in these puzzles. Their own are common words, which any clue may use.
    pub fn and(mut self, puzzles: &[&ReadyMade]) -> Spoilers<'a> {
        self.shown.extend(puzzles.iter().flat_map(|puzzle| mentions(puzzle.cards)));
        self
    }

    pub fn clash_with(&self, answer: &str, clue: &str) -> bool {
        self.shown.iter().any(|word| names(word, answer))
            || mentions(clue).any(|word| self.answers.iter().any(|other| names(word, other)))
    }
}

/// Whether `word` is the answer, or its plain plural.
fn names(word: &str, answer: &str) -> bool {
    let parts = word.split_at_checked(answer.len());
    parts.filter(|_| !answer.is_empty()).is_some_and(|(start, end)| {
        matches!(end, "" | "s" | "es")
            && (start.eq_ignore_ascii_case(answer)
                || !start.is_ascii() && start.to_lowercase() == answer.to_lowercase())
    })
}
