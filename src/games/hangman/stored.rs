//! Hangman in a token.

use serde::{Deserialize, Serialize};

use super::{Hangman, Move};
use crate::cards::Hidden;
use crate::games::State;

/// In tokens of versions 1 and 2.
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
    V1 { answer, clue, moves: moves.collect(), gave_up: game.gave_up }
}

pub fn read(state: State) -> Option<Hangman> {
    let V1 { answer, clue, moves, gave_up } = state.read()?;
    let moves = moves.into_iter().map(|step| match step {
        MoveV1::Hit(key) => Move::Hit(key),
        MoveV1::Miss(key) => Move::Miss(key),
        MoveV1::Hint => Move::Hint,
    });
    Some(Hangman { answer, clue, moves: moves.collect(), gave_up })
}
