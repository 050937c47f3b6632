//! Hangman in a token.

use serde::{Deserialize, Serialize};

use super::{Hangman, Move};
use crate::cards::Hidden;
use crate::games::State;
use crate::text::{Alphabet, Spelling};

#[derive(Serialize, Deserialize)]
struct V2<'a> {
    v1: V1,
    alphabet: &'a str,
}

#[derive(Serialize, Deserialize)]
struct V1 {
    answer: Hidden,
    clue: Hidden,
    moves: Vec<MoveV1>,
    gave_up: bool,
}

#[derive(Serialize, Deserialize)]
enum MoveV1 {
    Hit(u8),
    Miss(u8),
    Hint,
}

pub fn write(game: &Hangman) -> impl Serialize {
    let moves = game.moves.iter().map(|step| match *step {
        Move::Hit(key) => MoveV1::Hit(key),
        Move::Miss(key) => MoveV1::Miss(key),
        Move::Hint => MoveV1::Hint,
    });
    let (answer, clue) = (game.answer.clone(), game.clue.clone());
    let v1 = V1 { answer, clue, moves: moves.collect(), gave_up: game.gave_up };
    V2 { v1, alphabet: game.alphabet().tag() }
}

pub fn read(state: State) -> Option<Hangman> {
    let V2 { v1, alphabet } = match state.version {
        1 => V2 { v1: state.read()?, alphabet: Alphabet::PLAIN.tag() },
        _ => state.read()?,
    };
    let (V1 { answer, clue, moves, gave_up }, alphabet) = (v1, Alphabet::tagged(alphabet)?);
    let moves = moves.into_iter().map(|step| match step {
        MoveV1::Hit(key) => Move::Hit(key),
        MoveV1::Miss(key) => Move::Miss(key),
        MoveV1::Hint => Move::Hint,
    });
    let spelling = Spelling::phrase(alphabet, answer.text())?;
    Some(Hangman { spelling, answer, clue, moves: moves.collect(), gave_up })
}
