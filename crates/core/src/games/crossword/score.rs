//! What a finished crossword comes to.

use message::Message;

use super::grid::has;
use super::{Crossword, messages};
use crate::games::{LOST, Rules, Status, Summary};

/// An outcome is whole minutes, with this much added for each hint or check, up to `SLOWEST`.
pub const HINT_SECONDS: u32 = 20;
const SLOWEST: u32 = 10;
pub const MOST_POINTS: u32 = 25;
const POINTS_A_HINT: u32 = 3;
const FEWEST_POINTS: u32 = 10;
/// More would not fit a line of a message.
const MOST_SHARED_CHECKS: u32 = 3;

pub fn points(score: &Message) -> u32 {
    let helps = match &*score.reason {
        "crossword_unsolved" => return 0,
        "crossword_hint" | "crossword_check" => 1,
        _ => ["hints", "checks", "helps"].iter().find_map(|name| score.number(name)).unwrap_or(0),
    };
    MOST_POINTS.saturating_sub(POINTS_A_HINT * helps as u32).max(FEWEST_POINTS)
}

/// The time that it is ranked by.
pub fn seconds(game: &Crossword) -> u32 {
    game.played_ms / 1000 + (game.hinted.count_ones() + game.checks) * HINT_SECONDS
}

pub fn summary(game: &Crossword) -> Summary {
    let is_won = game.status() == Status::Won;
    let time = format!("{}:{:02}", game.played_ms / 60_000, game.played_ms / 1000 % 60);
    let score = match (game.hinted.count_ones(), game.checks) {
        _ if !is_won => {
            let solved = game.entries.iter().filter(|&&entry| game.is_solved(entry)).count();
            messages::crossword_unsolved(solved, game.entries.len())
        }
        (0, 0) => messages::crossword_no_hints(time),
        (1, 0) => messages::crossword_hint(time),
        (hints, 0) => messages::crossword_hints(time, hints),
        (0, 1) => messages::crossword_check(time),
        (0, checks) => messages::crossword_checks(time, checks),
        (hints, checks) => messages::crossword_helps(time, hints + checks),
    };
    Summary {
        score,
        grid: if game.is_mini { line(game) } else { squares(game) },
        outcome: if is_won { (seconds(game) / 60).min(SLOWEST).to_string() } else { LOST.into() },
        is_compact: game.is_mini,
        gave_up: game.gave_up && !is_won,
        comparable: true,
    }
}

fn emoji(is_known: bool, is_hinted: bool) -> char {
    match (is_known, is_hinted) {
        (true, true) => '🟨',
        (true, false) => '🟩',
        (false, _) => '⬜',
    }
}

fn squares(game: &Crossword) -> String {
    let draw = |square| emoji(has(game.known, square), has(game.hinted, square));
    game.alphabet.direct(game.grid.rows('⬛', draw).join("\n"))
}

/// A square for each entry across, and a glass for each check.
fn line(game: &Crossword) -> String {
    let across = game.entries.iter().filter(|entry| !entry.down);
    let squares = across.map(|&entry| emoji(game.is_solved(entry), entry.set() & game.hinted != 0));
    squares.chain((0..game.checks.min(MOST_SHARED_CHECKS)).map(|_| '🔍')).collect()
}
