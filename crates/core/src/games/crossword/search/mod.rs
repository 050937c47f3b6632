//! Laying words out as a tight grid.
//!
//! It is a beam search. A pass grows many layouts a word at a time, and at each size keeps only the
//! most promising. Work is counted in steps, never in time, and all arithmetic is on integers of a
//! fixed width, so the same words and salt give the same grid everywhere.

mod layout;
mod lexicon;

pub use layout::Layout;
use layout::{Slot, below};
use lexicon::{Lexicon, each};
pub use lexicon::{Word, Words};

pub const LARGEST_SIDE: usize = 11;

/// What a layout scores for each crossing, and for each letter: short words leave room for more.
const CROSSING: i32 = 64;
const LETTER: i32 = -1;
/// What a new word is ranked up for each chance that it gives the next of crossing two.
const BRIDGE: i32 = 4;

/// How many layouts a pass keeps at each size.
const WIDTH: usize = 32;
/// On the largest grid, this many words give a tight one to a beam of half the width, in half the time.
const PLENTY: usize = 60;
/// The most words tried in one slot, and the most layouts grown from one. These keep the beam varied.
const WORDS_TO_A_SLOT: usize = 4;
const CHILDREN: usize = 3;

/// After this many steps no pass begins, and the one under way goes on with a single layout.
const BUDGET: usize = 80_000;
/// The steps charged for finding a layout's openings, besides one for each word that is tried there.
const SURVEY: usize = 40;

/// The fewest words and crossings that feel like a crossword, and the crossings of a good one.
const FLOOR: (usize, usize) = (8, 9);
const TIGHT: usize = 11;

#[derive(Clone)]
struct Candidate {
    layout: Layout,
    score: i32,
    /// Of its words and their slots, in any order. It finds duplicates, and breaks ties at random.
    hash: u32,
}

/// One more word for one of the beam's layouts. The best sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    rank: u64,
    parent: u16,
    slot: Slot,
    word: u8,
}

/// The best layout found of at most `side` squares each way.
///
/// One pass nearly always does. A loose grid earns a second, and one under the floor all the budget.
pub fn lay_out(words: &[Word], side: usize, salt: u32) -> Layout {
    let (lexicon, best) = (Lexicon::new(words), Layout::empty());
    let width = if side == LARGEST_SIDE && words.len() >= PLENTY { WIDTH / 2 } else { WIDTH };
    let mut search = Search { lexicon, side, width, salt, is_choosy: true, spent: 0, best };
    search.pass();
    if search.best.crossings < TIGHT {
        search.pass();
    }
    search.is_choosy = false;
    while !is_enough(&search.best) && search.best.words < words.len() && search.spent < BUDGET {
        search.pass();
    }
    search.best
}

fn is_enough(layout: &Layout) -> bool {
    layout.words >= FLOOR.0 && layout.crossings >= FLOOR.1
}

fn merit(layout: &Layout) -> (bool, usize) {
    (is_enough(layout), layout.words + layout.crossings)
}

struct Search<'a> {
    lexicon: Lexicon<'a>,
    side: usize,
    width: usize,
    salt: u32,
    /// Whether the words' appeal and length count. If not, passes differ more.
    is_choosy: bool,
    spent: usize,
    best: Layout,
}

impl Search<'_> {
    fn pass(&mut self) {
        self.salt = mix(self.salt);
        self.spent += SURVEY * self.width;
        let mut beam = vec![Candidate { layout: Layout::empty(), score: 0, hash: 0 }];
        // A long first word gives the others more to cross.
        let opening = |word: usize| {
            let promise = BRIDGE * self.lexicon.words[word].keys.len() as i32;
            self.step(&beam[0], 0, Slot::FIRST, word, if self.is_choosy { promise } else { 0 })
        };
        let mut steps = Vec::from_iter(each(self.lexicon.no_longer_than(self.side)).map(opening));
        while !steps.is_empty() {
            beam = self.take_best(&beam, &mut steps);
            steps.clear();
            for (parent, candidate) in beam.iter().enumerate() {
                if merit(&candidate.layout) > merit(&self.best) {
                    self.best = candidate.layout.clone();
                }
                self.list_steps(candidate, parent, &mut steps);
            }
        }
    }

    /// Adds the best few ways to go on from one layout.
    fn list_steps(&mut self, from: &Candidate, parent: usize, steps: &mut Vec<Step>) {
        let first = steps.len();
        from.layout.openings(&self.lexicon, self.side, |slot, words, crossings| {
            let bridges = from.layout.bridges(slot);
            for word in each(words).take(WORDS_TO_A_SLOT) {
                let bridges = (bridges & below(self.lexicon.words[word].keys.len())).count_ones();
                let promise = CROSSING * crossings as i32 + BRIDGE * bridges as i32;
                steps.push(self.step(from, parent, slot, word, promise));
            }
        });
        self.spent += SURVEY + steps.len() - first;
        if steps.len() > first + CHILDREN {
            steps[first..].select_nth_unstable(CHILDREN);
            steps.truncate(first + CHILDREN);
        }
    }

    fn step(&self, from: &Candidate, parent: usize, slot: Slot, word: usize, promise: i32) -> Step {
        let score = from.score + self.worth(word) + promise;
        let hash = from.hash ^ mix(self.salt ^ slot.code(word));
        let rank = u64::from(i32::MAX.abs_diff(score)) << 32 | u64::from(hash);
        Step { rank, parent: parent as u16, slot, word: word as u8 }
    }

    fn take_best(&self, beam: &[Candidate], steps: &mut [Step]) -> Vec<Candidate> {
        steps.sort_unstable();
        let width = if self.spent < BUDGET { self.width } else { 1 };
        let mut next: Vec<Candidate> = Vec::with_capacity(width);
        for step in steps {
            let (parent, word) = (&beam[usize::from(step.parent)], usize::from(step.word));
            let hash = step.rank as u32;
            if next.iter().any(|other| other.hash == hash) {
                continue;
            }
            let mut layout = parent.layout.clone();
            layout.add(step.slot, word, &self.lexicon.words[word]);
            let crossed = (layout.crossings - parent.layout.crossings) as i32;
            let score = parent.score + self.worth(word) + CROSSING * crossed;
            next.push(Candidate { layout, score, hash });
            if next.len() == width {
                break;
            }
        }
        next
    }

    fn worth(&self, word: usize) -> i32 {
        let Word { keys, appeal, .. } = &self.lexicon.words[word];
        if self.is_choosy { LETTER * keys.len() as i32 + appeal } else { 0 }
    }
}

/// Scatters a number's bits.
fn mix(number: u32) -> u32 {
    let spread = u64::from(number).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((spread ^ spread >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32
}
