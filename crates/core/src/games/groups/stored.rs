//! Groups in a token. Its length says nothing of which tile is in which group.

use serde::{Deserialize, Serialize};

use super::{GROUPS, Groups, TILES, Tiles};
use crate::games::State;
use crate::text::Alphabet;

#[derive(Serialize, Deserialize)]
struct V3<'a> {
    /// In the order that they are shown.
    words: [&'a str; TILES],
    /// For each of those, its place in the hand.
    places: [u8; TILES],
    names: [&'a str; GROUPS],
    tries: Vec<Tiles>,
    gave_up: bool,
    alphabet: &'a str,
}

pub fn write(game: &Groups) -> impl Serialize {
    V3 {
        words: game.words.each_ref().map(String::as_str),
        places: game.places,
        names: game.names.each_ref().map(String::as_str),
        tries: game.tries.clone(),
        gave_up: game.gave_up,
        alphabet: game.alphabet.tag(),
    }
}

pub fn read(state: State) -> Option<Groups> {
    let V3 { words, places, names, tries, gave_up, alphabet } = state.read()?;
    let (words, names) = (words.map(String::from), names.map(String::from));
    let alphabet = Alphabet::tagged(alphabet)?;
    Some(Groups { alphabet, words, places, names, tries, gave_up, last: None })
}
