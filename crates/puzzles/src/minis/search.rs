//! Filling one grid, by backtracking from the entry with the fewest words left.

use super::lexicon::are_akin;
use super::{BLOCK, Pattern, SIDE};

/// More than this many words that end in S make a grid dull.
const MOST_PLURALS: usize = 3;

/// The words that still fit each slot, best first.
pub type Candidates<'a> = Vec<Vec<&'a str>>;

/// The rows of a filled grid, if one is found within `steps`.
pub fn fill(pattern: &Pattern, candidates: Candidates, steps: usize) -> Option<[String; SIDE]> {
    let mut search = Search { pattern, steps, placed: Vec::new() };
    search.extend(&candidates).then(|| {
        let mut squares = [BLOCK; SIDE * SIDE];
        for (slot, word) in search.placed {
            for (&place, letter) in pattern.slots[slot].iter().zip(word.bytes()) {
                squares[place] = letter;
            }
        }
        std::array::from_fn(|row| String::from_utf8_lossy(&squares[row * SIDE..][..SIDE]).into())
    })
}

struct Search<'a> {
    pattern: &'a Pattern,
    steps: usize,
    placed: Vec<(usize, &'a str)>,
}

impl<'a> Search<'a> {
    fn extend(&mut self, candidates: &Candidates<'a>) -> bool {
        let open = (0..candidates.len()).filter(|&slot| self.is_open(slot));
        let Some(slot) = open.min_by_key(|&slot| candidates[slot].len()) else { return true };
        for &word in &candidates[slot] {
            if self.steps == 0 {
                return false;
            }
            self.steps -= 1;
            if !self.admits(word) {
                continue;
            }
            self.placed.push((slot, word));
            if self.narrowed(candidates, slot, word).is_some_and(|left| self.extend(&left)) {
                return true;
            }
            self.placed.pop();
        }
        false
    }

    fn is_open(&self, slot: usize) -> bool {
        self.placed.iter().all(|&(taken, _)| taken != slot)
    }

    fn admits(&self, word: &str) -> bool {
        let placed = || self.placed.iter().map(|&(_, word)| word);
        let plurals = placed().chain([word]).filter(|word| word.ends_with('s')).count();
        plurals <= MOST_PLURALS && !placed().any(|other| are_akin(word, other))
    }

    /// What still fits once `word` is in `slot`, or `None` if some slot has nothing.
    fn narrowed(&self, all: &Candidates<'a>, slot: usize, word: &str) -> Option<Candidates<'a>> {
        let slots = &self.pattern.slots;
        let narrow = |(other, words): (usize, &Vec<&'a str>)| {
            if !self.is_open(other) {
                return Some(Vec::new());
            }
            let crossing = slots[slot].iter().zip(word.bytes()).find_map(|(place, letter)| {
                Some((slots[other].iter().position(|square| square == place)?, letter))
            });
            let fits = |word: &&str| crossing.is_none_or(|(at, c)| word.as_bytes()[at] == c);
            Some(Vec::from_iter(words.iter().copied().filter(fits))).filter(|w| !w.is_empty())
        };
        all.iter().enumerate().map(narrow).collect()
    }
}
