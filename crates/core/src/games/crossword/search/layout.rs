//! Some words that cross, and where another could go.
//!
//! The first word lies in the middle of a canvas with room on every side, and the grid's edges are
//! wherever the words have reached. A *line* is a row for a word that runs across, and a column for
//! one that runs down, so one piece of code serves both.

use super::LARGEST_SIDE;
use super::lexicon::{Lexicon, Word, Words};

const MIDDLE: usize = LARGEST_SIDE;
const CANVAS: usize = 2 * MIDDLE + 1;
const MOST_WORDS: usize = 24;
/// How many lines away a bridge is looked for.
const REACH: isize = 4;

/// Squares of one line: a bit for each.
type Squares = u32;

/// Where a word begins, and which way it runs.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub down: bool,
    line: u8,
    start: u8,
}

#[derive(Clone)]
pub struct Layout {
    /// By row and column.
    keys: [[u8; CANVAS]; CANVAS],
    /// As rows, and as columns.
    lines: [Lines; 2],
    placed: [(Slot, u8); MOST_WORDS],
    pub words: usize,
    pub crossings: usize,
    /// The words that may still be added.
    free: Words,
}

#[derive(Clone)]
struct Lines {
    filled: [Squares; CANVAS],
    /// The first and last lines that have a letter.
    first: usize,
    last: usize,
}

impl Slot {
    pub const FIRST: Slot = Slot { down: false, line: MIDDLE as u8, start: MIDDLE as u8 };

    /// The row and column of the square at `place` along the slot's line.
    fn square(self, place: usize) -> (usize, usize) {
        if self.down { (place, self.line.into()) } else { (self.line.into(), place) }
    }

    /// Differs for each slot and word.
    pub fn code(self, word: usize) -> u32 {
        u32::from_le_bytes([self.down.into(), self.line, self.start, word as u8])
    }
}

impl Layout {
    pub fn empty() -> Layout {
        let lines = Lines { filled: [0; CANVAS], first: MIDDLE, last: MIDDLE };
        Layout {
            keys: [[0; CANVAS]; CANVAS],
            lines: [lines.clone(), lines],
            placed: Default::default(),
            words: 0,
            crossings: 0,
            free: Words::MAX,
        }
    }

    pub fn add(&mut self, slot: Slot, number: usize, word: &Word) {
        for (place, &key) in (usize::from(slot.start)..).zip(&word.keys) {
            let (row, column) = slot.square(place);
            self.crossings += (self.lines[0].filled[row] >> column & 1) as usize;
            self.keys[row][column] = key;
            self.lines[0].fill(row, column);
            self.lines[1].fill(column, row);
        }
        self.placed[self.words] = (slot, number as u8);
        self.words += 1;
        self.free &= !(1 << number | word.rivals);
    }

    /// Each word's number, its first row and column from the grid's corner, and whether it runs down.
    pub fn placed(&self) -> impl Iterator<Item = (usize, (usize, usize), bool)> {
        self.placed[..self.words].iter().map(|&(slot, number)| {
            let (row, column) = slot.square(slot.start.into());
            (number.into(), (row - self.lines[0].first, column - self.lines[1].first), slot.down)
        })
    }

    /// Gives `found` every slot that crosses the layout and keeps it within `side` squares, with the
    /// words that fit there and how many crossings they make.
    pub fn openings(
        &self,
        lexicon: &Lexicon,
        side: usize,
        mut found: impl FnMut(Slot, Words, usize),
    ) {
        if self.words == MOST_WORDS {
            return;
        }
        for down in [false, true] {
            let (lines, others) = (&self.lines[usize::from(down)], &self.lines[usize::from(!down)]);
            let within = below(others.first + side) & !below(others.last + 1 - side);
            for line in lines.first..=lines.last {
                let (filled, open) = (lines.filled[line], lines.open(line) & within);
                // A word begins after an empty square, and no later than the last letter it could cross.
                let up_to_last = below((Squares::BITS - (filled & open).leading_zeros()) as usize);
                let mut starts = open & !(filled << 1) & up_to_last;
                while starts != 0 {
                    let start = starts.trailing_zeros() as usize;
                    starts &= starts - 1;
                    let slot = Slot { down, line: line as u8, start: start as u8 };
                    let room = ((open >> start).trailing_ones() as usize).min(side);
                    self.fit(lexicon, slot, filled >> start, room, &mut found);
                }
            }
        }
    }

    /// Narrows the words down at each of the letters `ahead`, and offers those that end before the next.
    fn fit(
        &self,
        lexicon: &Lexicon,
        slot: Slot,
        mut ahead: Squares,
        room: usize,
        found: &mut impl FnMut(Slot, Words, usize),
    ) {
        let (mut words, mut crossings) = (self.free, 0);
        while words != 0 && ahead & below(room) != 0 {
            let place = ahead.trailing_zeros() as usize;
            let (row, column) = slot.square(usize::from(slot.start) + place);
            words &= lexicon.with(self.keys[row][column], place);
            crossings += 1;
            ahead &= ahead - 1;
            let longest = room.min(ahead.trailing_zeros() as usize - 1);
            let fitting = words & lexicon.no_longer_than(longest);
            if fitting != 0 {
                found(slot, fitting, crossings);
            }
        }
    }

    /// The squares from the slot's start on from which a later word could reach another letter, and
    /// so cross two.
    pub fn bridges(&self, slot: Slot) -> Squares {
        let (lines, line) = (&self.lines[usize::from(slot.down)], usize::from(slot.line));
        let mut bridges = 0;
        for step in [-1, 1] {
            let filled = |away: isize| {
                lines.filled.get(line.wrapping_add_signed(step * away)).copied().unwrap_or(0)
            };
            let mut clear = !lines.filled[line];
            for away in 1..=REACH {
                bridges |= clear & filled(away);
                clear &= !(filled(away) | filled(away) << 1 | filled(away) >> 1);
            }
        }
        bridges >> slot.start
    }
}

impl Lines {
    fn fill(&mut self, line: usize, place: usize) {
        self.filled[line] |= 1 << place;
        (self.first, self.last) = (self.first.min(line), self.last.max(line));
    }

    /// The squares that a new word may pass through: a letter that has no word along this line, or
    /// an empty square with nothing on either side.
    fn open(&self, line: usize) -> Squares {
        let filled = self.filled[line];
        let beside = self.filled[line - 1] | self.filled[line + 1];
        filled & !(filled << 1 | filled >> 1) | !(filled | beside)
    }
}

/// The first `count` squares.
pub fn below(count: usize) -> Squares {
    (1 << count) - 1
}
