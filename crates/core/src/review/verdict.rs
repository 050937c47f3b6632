//! How a guess compared with the best.

use crate::games::word::WordGame;
use crate::messages::*;
use crate::text::Word;
use message::Message;

/// A guess that leaves up to this many times the best one's words is a close call.
const CLOSE: f64 = 1.25;

/// The best guess, and the words that the player's and it leave on average.
pub struct Ranking {
    pub best: Word,
    pub expected: f64,
    pub best_expected: f64,
}

/// `left` words were possible before the guess.
pub fn on(guess: Word, game: &WordGame, left: usize, ranking: &Ranking) -> Message {
    let Ranking { expected, best_expected, .. } = *ranking;
    let best = game.alphabet.capitals(ranking.best.letters());
    match (left, guess == game.answer) {
        (1, true) => verdict_found_the_last(),
        (1, false) => verdict_missed_the_last(best),
        (_, true) => verdict_picked(left),
        _ if ranking.best == guess => verdict_best(),
        _ if expected <= best_expected => verdict_as_good(best),
        _ if expected <= best_expected * CLOSE => verdict_close(expected, best, best_expected),
        _ => verdict_blunt(expected, best, best_expected),
    }
}
