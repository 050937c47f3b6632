//! The games, and the one interface that they fill in.

pub mod crossword;
pub mod groups;
mod hand;
pub mod hangman;
mod options;
pub mod quiz;
mod register;
mod rules;
pub mod word;

pub use hand::{Deal, Frame, Hand};
pub use options::{NoOptions, Options};
pub use rules::*;

// Tokens name a game by its number, so that never changes.
register::register! {
    Word(word::WordGame) as "word" = 0,
    Hangman(hangman::Hangman) as "hangman" = 1,
    Quiz(quiz::Quiz) as "quiz" = 2,
    Crossword(crossword::Crossword) as "crossword" = 3,
    Groups(groups::Groups) as "groups" = 4,
}
