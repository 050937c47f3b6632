//! What the player sees of Groups.

use schemars::JsonSchema;
use serde::Serialize;

use super::{GROUPS, Groups, MISTAKES, TILES, each};
use crate::games::{Rules, Status};

#[derive(Serialize, JsonSchema)]
pub struct Board {
    /// Their order never changes, and gives nothing away.
    #[schemars(length(equal = TILES))]
    tiles: Vec<String>,
    /// Mistakes left.
    #[schemars(range(max = MISTAKES))]
    left: usize,
    /// In the order that they were found.
    found: Vec<Group>,
    /// The places of the tiles in each try, in order.
    tries: Vec<Vec<usize>>,
    /// The try that this move made.
    #[serde(skip_serializing_if = "Option::is_none")]
    last: Option<Verdict>,
    /// Once over: all four, by level.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-only" = "over"))]
    groups: Option<Vec<Group>>,
    /// The code of the deck's language, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<&'static str>,
}

#[derive(Serialize, JsonSchema)]
struct Group {
    name: String,
    /// From the easiest.
    #[schemars(range(min = 1, max = GROUPS))]
    level: usize,
    /// Places in `tiles`, from 0.
    tiles: Vec<usize>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Verdict {
    pub correct: bool,
    /// Whether just three of the four are in one group.
    pub one_away: bool,
}

pub fn of(game: &Groups) -> Board {
    let show = |group: usize| Group {
        name: game.names[group].clone(),
        level: group + 1,
        tiles: each(game.tiles_of(group)).collect(),
    };
    Board {
        tiles: game.words.to_vec(),
        left: MISTAKES - game.mistakes(),
        found: game.found().map(show).collect(),
        tries: game.tries.iter().map(|&tiles| each(tiles).collect()).collect(),
        last: game.last,
        groups: (game.status() != Status::Playing).then(|| (0..GROUPS).map(show).collect()),
        language: Some(game.alphabet.tag()).filter(|tag| !tag.is_empty()),
    }
}
