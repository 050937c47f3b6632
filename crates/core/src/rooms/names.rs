//! The names that a room gives out. The words are model-written.

use crate::nickname::Nickname;

const KINDS: [&str; 28] = [
    "Amber", "Bold", "Brave", "Bright", "Calm", "Cheery", "Clever", "Cosmic", "Curious", "Daring",
    "Eager", "Gentle", "Golden", "Happy", "Jolly", "Keen", "Kind", "Lively", "Lucky", "Merry",
    "Mighty", "Nimble", "Noble", "Quick", "Silver", "Sunny", "Swift", "Witty",
];
const CREATURES: [&str; 29] = [
    "Badger", "Bison", "Crane", "Dolphin", "Eagle", "Falcon", "Finch", "Fox", "Gecko", "Hare",
    "Heron", "Ibis", "Jaguar", "Koala", "Lark", "Llama", "Lynx", "Moose", "Newt", "Otter", "Owl",
    "Panda", "Penguin", "Puffin", "Raven", "Robin", "Tiger", "Wren", "Zebra",
];

/// Every name once, beginning anywhere: the lists' lengths have no common factor.
pub fn from(start: usize) -> impl Iterator<Item = Nickname> {
    (start..start + KINDS.len() * CREATURES.len()).filter_map(|n| {
        let (kind, creature) = (KINDS[n % KINDS.len()], CREATURES[n % CREATURES.len()]);
        Nickname::new(&format!("{kind} {creature}")).ok()
    })
}
