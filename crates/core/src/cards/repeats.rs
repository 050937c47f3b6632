//! Finding repeated cards in a list that arrives in parts, without reading its earlier parts again.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Card, Side, Suit};

/// Each side is remembered by this many characters of six bits. In 10,000 cards, two different sides
/// agree by chance about once in 1,400 decks, and one card then misses the spelling games.
const DIGITS: usize = 6;
const SIEVE: usize = 1 << 14;

/// What a card has in common with an earlier one of its list: a bit for the front, the back, and both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Repeats(u8);

impl Repeats {
    pub fn is_any(self) -> bool {
        self.0 > 0
    }

    /// Whether an earlier card gives the same puzzle in `suit`, when `spelled` is the side to spell.
    pub fn matters(self, suit: Suit, spelled: Side) -> bool {
        let bit = match (suit, spelled) {
            (Suit::Questions, _) => 4,
            (_, Side::Front) => 1,
            (_, Side::Back) => 2,
        };
        self.0 & bit > 0
    }
}

/// The fingerprints of a list's cards so far, end to end.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seen(String);

impl Seen {
    /// Takes in the list's next cards, and marks those that repeat an earlier one.
    pub fn mark(&mut self, cards: &mut [Card]) {
        let first = self.0.len() / (2 * DIGITS);
        self.0.extend(cards.iter().flat_map(|it| [&it.front, &it.back]).flat_map(|it| print(it)));
        let (earlier, new) = self.0.as_bytes().as_chunks::<{ 2 * DIGITS }>().0.split_at(first);
        let parts = [0..DIGITS, DIGITS..2 * DIGITS, 0..2 * DIGITS];
        for (bit, part) in parts.into_iter().enumerate() {
            let sieve = |print: &[u8; 2 * DIGITS]| {
                usize::from(print[part.start]) << 7 | usize::from(print[part.start + 1])
            };
            // Most earlier cards fail this test, which is far quicker than the set.
            let mut may_match = vec![false; SIEVE];
            new.iter().for_each(|print| may_match[sieve(print)] = true);
            let close = earlier.iter().filter(|print| may_match[sieve(print)]);
            let mut seen = HashSet::<_>::from_iter(close.map(|print| &print[part.clone()]));
            for (card, print) in cards.iter_mut().zip(new) {
                card.repeats.0 |= u8::from(!seen.insert(&print[part.clone()])) << bit;
            }
        }
    }
}

/// FNV-1a, in lower case. An upload keeps it only for a day.
fn print(text: &str) -> impl Iterator<Item = char> + use<> {
    let mix = |sum: u64, c: char| (sum ^ u64::from(c)).wrapping_mul(0x100_0000_01b3);
    let sum = text.chars().flat_map(char::to_lowercase).fold(0xcbf2_9ce4_8422_2325, mix);
    // None of these needs an escape in JSON.
    (0..DIGITS).map(move |digit| match ((sum ^ sum >> 29) >> (6 * digit)) as u8 & 63 {
        value @ ..32 => char::from(b'(' + value),
        value => char::from(b'_' + value - 32),
    })
}
