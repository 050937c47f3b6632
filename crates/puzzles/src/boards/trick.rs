//! Plays on spelling, sound or a missing word.

use itertools::Itertools;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[serde(rename_all = "lowercase")]
pub enum Trick {
    Before,
    After,
    Starts,
    Ends,
    Hides,
    Anagram,
    Reversed,
    Plus,
    Minus,
    Changed,
    Homophone,
    Rhyme,
    Other,
}

impl Trick {
    /// How many words its group gives in `with`.
    pub(super) fn proofs(self) -> usize {
        match self {
            Trick::Other => 0,
            Trick::Before | Trick::After => 1,
            _ => 4,
        }
    }

    /// Whether the letters bear it out. Sounds and phrases can't be told from letters.
    pub(super) fn holds(self, tile: &str, word: &str) -> bool {
        let pairs = || tile.chars().zip(word.chars());
        tile != word
            && match self {
                Trick::Starts => tile.starts_with(word),
                Trick::Ends => tile.ends_with(word),
                Trick::Hides => tile.contains(word),
                Trick::Anagram => tile.chars().sorted().eq(word.chars().sorted()),
                Trick::Reversed => tile.chars().rev().eq(word.chars()),
                Trick::Plus => has_one_more(tile, word),
                Trick::Minus => has_one_more(word, tile),
                Trick::Changed => {
                    tile.len() == word.len() && pairs().filter(|(a, b)| a != b).count() == 1
                }
                Trick::Before | Trick::After | Trick::Homophone | Trick::Rhyme | Trick::Other => {
                    true
                }
            }
    }

    /// The one word that a tile would make with the missing word.
    pub(super) fn compound(self, tile: &str, missing: &str) -> Option<String> {
        match self {
            Trick::Before => Some(format!("{tile}{missing}")),
            Trick::After => Some(format!("{missing}{tile}")),
            _ => None,
        }
    }
}

fn has_one_more(longer: &str, shorter: &str) -> bool {
    let without = |place| longer.chars().enumerate().filter(move |&(i, _)| i != place);
    (0..longer.len()).any(|place| without(place).map(|(_, letter)| letter).eq(shorter.chars()))
}
