//! The word game in a token.

use serde::{Deserialize, Serialize};

use super::WordGame;
use crate::cards::Hidden;
use crate::games::State;
use crate::text::Word;

/// In tokens of versions 1 and 2.
#[derive(Serialize, Deserialize)]
struct V1<'a> {
    answer: &'a str,
    written: Hidden,
    clue: Hidden,
    has_dictionary: bool,
    hard: bool,
    guesses: Vec<&'a str>,
    gave_up: bool,
}

pub fn write(game: &WordGame) -> impl Serialize {
    V1 {
        answer: game.answer.as_str(),
        written: game.written.clone(),
        clue: game.clue.clone(),
        has_dictionary: game.has_dictionary,
        hard: game.hard,
        guesses: game.guesses.iter().map(Word::as_str).collect(),
        gave_up: game.gave_up,
    }
}

pub fn read(state: State) -> Option<WordGame> {
    let V1 { answer, written, clue, has_dictionary, hard, guesses, gave_up } = state.read()?;
    let word = |text: &str| Word::new(text.as_bytes());
    let guesses = guesses.into_iter().map(word).collect::<Option<_>>()?;
    Some(WordGame { answer: word(answer)?, written, clue, has_dictionary, hard, guesses, gave_up })
}
