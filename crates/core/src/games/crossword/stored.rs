//! The crossword in a token. Its length depends only on what the player can see.

use serde::{Deserialize, Serialize};

use super::Crossword;
use super::grid::{Grid, Squares, each, has};
use crate::day::Moment;
use crate::games::State;
use crate::text::Alphabet;

#[derive(Serialize, Deserialize)]
struct V3<'a> {
    #[serde(borrow)]
    v2: V2<'a>,
    checks: u32,
    is_mini: bool,
}

#[derive(Serialize, Deserialize)]
struct V2<'a> {
    /// A bit for each square of an 11×11 grid, in reading order.
    open: u128,
    /// These three have a key or a bit for each open square.
    keys: Vec<u8>,
    known: u128,
    hinted: u128,
    /// For each entry, its card's place in the hand.
    places: Vec<u8>,
    started: i64,
    played_ms: u32,
    gave_up: bool,
    alphabet: &'a str,
}

pub fn write(game: &Crossword) -> impl Serialize {
    let open = game.grid.open;
    let narrow = |squares| {
        each(open).enumerate().map(|(bit, square)| u128::from(has(squares, square)) << bit).sum()
    };
    let v2 = V2 {
        open,
        keys: each(open).map(|square| game.grid.key(square)).collect(),
        known: narrow(game.known),
        hinted: narrow(game.hinted),
        places: game.places.clone(),
        started: game.started.0,
        played_ms: game.played_ms,
        gave_up: game.gave_up,
        alphabet: game.alphabet.tag(),
    };
    V3 { v2, checks: game.checks, is_mini: game.is_mini }
}

pub fn read(state: State) -> Option<Crossword> {
    let V3 { v2, checks, is_mini } = match state.version {
        2 => V3 { v2: state.read()?, checks: 0, is_mini: false },
        _ => state.read()?,
    };
    let V2 { open, keys, known, hinted, places, started, played_ms, gave_up, alphabet } = v2;
    let widen = |bits| -> Squares {
        each(open).enumerate().map(|(bit, square)| u128::from(has(bits, bit)) << square).sum()
    };
    let game = Crossword::new(
        Alphabet::tagged(alphabet)?,
        Grid::new(each(open).zip(keys)),
        Moment(started),
    );
    Some(Crossword {
        places,
        known: widen(known),
        hinted: widen(hinted),
        checks,
        is_mini,
        played_ms,
        gave_up,
        ..game
    })
}
