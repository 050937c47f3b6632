//! The word game in a token.

use serde::{Deserialize, Serialize};

use super::WordGame;
use crate::cards::Hidden;
use crate::games::State;
use crate::text::{Alphabet, Word};

#[derive(Serialize, Deserialize)]
struct V2<'a> {
    #[serde(borrow)]
    v1: V1<'a>,
    alphabet: &'a str,
}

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
    let v1 = V1 {
        answer: game.answer.as_str(),
        written: game.written.clone(),
        clue: game.clue.clone(),
        has_dictionary: game.has_dictionary,
        hard: game.hard,
        guesses: game.guesses.iter().map(Word::as_str).collect(),
        gave_up: game.gave_up,
    };
    V2 { v1, alphabet: game.alphabet.tag() }
}

pub fn read(state: State) -> Option<WordGame> {
    let V2 { v1, alphabet } = match state.version {
        1 => V2 { v1: state.read()?, alphabet: Alphabet::PLAIN.tag() },
        _ => state.read()?,
    };
    let V1 { answer, written, clue, has_dictionary, hard, guesses, gave_up } = v1;
    let alphabet = Alphabet::tagged(alphabet)?;
    let word = |text: &str| Word::of_keys(text.as_bytes());
    let guesses = guesses.into_iter().map(word).collect::<Option<_>>()?;
    Some(WordGame {
        alphabet,
        answer: word(answer)?,
        written,
        clue,
        has_dictionary,
        hard,
        guesses,
        gave_up,
    })
}
