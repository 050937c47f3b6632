//! A filled grid, and the entries that it makes.

use super::search::LARGEST_SIDE;

/// A set of squares: a bit for each, in reading order on a grid of the largest size.
pub type Squares = u128;

const SQUARES: usize = LARGEST_SIDE * LARGEST_SIDE;

pub struct Grid {
    /// The squares that are not blocks.
    pub open: Squares,
    keys: [u8; SQUARES],
}

/// A run of two or more open squares.
#[derive(Clone, Copy)]
pub struct Entry {
    number: usize,
    pub down: bool,
    first: usize,
    pub length: usize,
}

pub fn square(row: usize, column: usize) -> usize {
    row * LARGEST_SIDE + column
}

pub fn row_and_column(square: usize) -> (usize, usize) {
    (square / LARGEST_SIDE, square % LARGEST_SIDE)
}

pub fn has(squares: Squares, square: usize) -> bool {
    squares >> square & 1 == 1
}

pub fn each(squares: Squares) -> impl Iterator<Item = usize> {
    (0..SQUARES).filter(move |&square| has(squares, square))
}

impl Grid {
    /// From each open square and its key.
    pub fn new(letters: impl Iterator<Item = (usize, u8)>) -> Grid {
        let mut grid = Grid { open: 0, keys: [0; SQUARES] };
        for (square, key) in letters {
            grid.open |= 1 << square;
            grid.keys[square] = key;
        }
        grid
    }

    /// From rows of a to z, with `/` between them and `#` for a block.
    pub fn parse(rows: &str) -> Grid {
        let lines = rows.split('/').enumerate();
        let squares = lines.flat_map(|(row, line)| (square(row, 0)..).zip(line.bytes()));
        Grid::new(squares.filter(|&(_, key)| key != b'#'))
    }

    pub fn key(&self, square: usize) -> u8 {
        self.keys[square]
    }

    pub fn is_answer(&self, entry: Entry, keys: &[u8]) -> bool {
        entry.squares().map(|square| self.key(square)).eq(keys.iter().copied())
    }

    /// Those across and then those down, numbered as a newspaper does.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        for first in each(self.open) {
            let number = entries.last().map_or(1, |last| last.number + 1);
            for down in [false, true] {
                let length = self.run_from(first, down);
                if length > 1 {
                    entries.push(Entry { number, down, first, length });
                }
            }
        }
        entries.sort_by_key(|entry| entry.down);
        entries
    }

    /// A string for each row: `block` for a block, and what `draw` gives for an open square.
    pub fn rows(&self, block: char, draw: impl Fn(usize) -> char) -> Vec<String> {
        let corner = each(self.open).map(row_and_column);
        let (bottom, right) = corner.fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
        let cell = |square| if has(self.open, square) { draw(square) } else { block };
        (0..=bottom).map(|row| (square(row, 0)..=square(row, right)).map(cell).collect()).collect()
    }

    /// The length of the run that begins at `first`: 0 if that is in the middle of one.
    fn run_from(&self, first: usize, down: bool) -> usize {
        let (row, column) = row_and_column(first);
        let is_open = |&place: &usize| {
            has(self.open, if down { square(place, column) } else { square(row, place) })
        };
        let start = if down { row } else { column };
        if start.checked_sub(1).as_ref().is_some_and(is_open) {
            return 0;
        }
        (start..LARGEST_SIDE).take_while(is_open).count()
    }
}

/// `length` squares from `first`.
pub fn run(first: usize, down: bool, length: usize) -> impl Iterator<Item = usize> {
    (first..).step_by(if down { LARGEST_SIDE } else { 1 }).take(length)
}

impl Entry {
    /// Such as `1a` or `12d`.
    pub fn id(self) -> String {
        format!("{}{}", self.number, if self.down { 'd' } else { 'a' })
    }

    pub fn first(self) -> usize {
        self.first
    }

    pub fn squares(self) -> impl Iterator<Item = usize> {
        run(self.first, self.down, self.length)
    }

    pub fn set(self) -> Squares {
        self.squares().map(|square| 1 << square).sum()
    }
}
