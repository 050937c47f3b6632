//! What the player sees of a crossword.

use schemars::JsonSchema;
use serde::Serialize;

use super::Crossword;
use super::grid::{Squares, each, has, row_and_column};
use super::search::LARGEST_SIDE;
use crate::games::{Rules, Status, Writing};

#[derive(Serialize, JsonSchema)]
pub struct Board {
    /// A string for each row: `#` for a block, `_` for an open square, and the letter where it is known.
    #[schemars(length(max = LARGEST_SIDE))]
    grid: Vec<String>,
    /// Those across, then those down.
    entries: Vec<Entry>,
    /// The row and column of each square that a hint has shown.
    hints: Vec<[usize; 2]>,
    /// How many checks were made. On a mini, each wrong entry that was tried is one.
    checks: u32,
    /// Whether it is a mini, in which every square is in two entries.
    mini: bool,
    /// The time spent playing, up to the last move.
    elapsed_ms: u32,
    /// The last entry, fill or check of this move.
    #[serde(skip_serializing_if = "Option::is_none")]
    last: Option<Verdict>,
    #[serde(flatten)]
    writing: Writing,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "CrosswordEntry")]
struct Entry {
    /// Its number, and `a` for across or `d` for down.
    #[schemars(pattern("^[0-9]+[ad]$"))]
    id: String,
    /// Of its first square, from 0.
    row: usize,
    column: usize,
    length: usize,
    /// With blanks for its own answer. Left out if its card has been respelled, removed or replaced.
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
    /// Whether all its letters are known.
    solved: bool,
    /// Once over.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    /// Once over, on a deck with a language: the answer as its card has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<String>,
}

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Verdict {
    /// Of an entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Of an entry or a fill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub correct: Option<bool>,
    /// Of a check: the row and column of each wrong letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrong: Option<Vec<[usize; 2]>>,
}

pub fn of(game: &Crossword) -> Board {
    let over = game.status() != Status::Playing;
    let entries = game.entries.iter().enumerate().map(|(place, &entry)| {
        let (row, column) = row_and_column(entry.first());
        let card = game.cards.get(place).and_then(Option::as_ref);
        Entry {
            id: entry.id(),
            row,
            column,
            length: entry.length,
            clue: card.map(|card| card.clue.clone()),
            solved: game.is_solved(entry),
            answer: over.then(|| entry.squares().map(|square| game.letter(square)).collect()),
            written: card.filter(|_| over).and_then(|card| card.written.clone()),
        }
    });
    Board {
        grid: rows(game),
        entries: entries.collect(),
        hints: places(game.hinted),
        checks: game.checks,
        mini: game.is_mini,
        elapsed_ms: game.played_ms,
        last: game.last.clone(),
        writing: game.alphabet.into(),
    }
}

fn rows(game: &Crossword) -> Vec<String> {
    game.grid.rows('#', |square| if has(game.known, square) { game.letter(square) } else { '_' })
}

pub fn places(squares: Squares) -> Vec<[usize; 2]> {
    each(squares).map(|square| row_and_column(square).into()).collect()
}
