use std::collections::BTreeSet;

use super::sorting::number_of;

/// The cards of some of a deck's groups, as they were when a game began. Its token carries them, so a
/// move reads no more than on the whole deck, and no later regrouping changes the game.
#[derive(Clone, Debug)]
pub struct Part {
    /// Tells this choice of groups from another.
    pub name: u32,
    /// In the game's list, in order.
    pub places: Vec<usize>,
}

impl Part {
    pub const MOST_GROUPS: usize = 50;
    /// A token takes about a byte for each.
    pub const MOST_CARDS: usize = 1_000;

    pub fn name_of(groups: &[String]) -> u32 {
        let names = Vec::from_iter(BTreeSet::from_iter(groups.iter().map(String::as_str)));
        number_of(&names.join("\n")) as u32
    }
}
