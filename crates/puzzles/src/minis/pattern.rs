//! Where a mini's blocks stand.

use itertools::Itertools;

use super::SIDE;

const MOST_BLOCKS: u32 = 6;

#[derive(Clone)]
pub struct Pattern {
    pub blocks: u32,
    /// The squares of each row's entry, then of each column's.
    pub(super) slots: Vec<Vec<usize>>,
}

impl Pattern {
    /// From a bit for each block, if each row and column is one entry of three letters or more.
    pub(super) fn new(mask: u32) -> Option<Pattern> {
        let lines = [(SIDE, 1), (1, SIDE)].into_iter().cartesian_product(0..SIDE);
        let slots = lines.map(|((gap, step), line)| {
            let squares = (0..SIDE).map(|i| line * gap + i * step);
            let open = Vec::from_iter(squares.filter(|place| mask >> place & 1 == 0));
            let is_whole = open.windows(2).all(|pair| pair[1] - pair[0] == step);
            (open.len() >= 3 && is_whole).then_some(open)
        });
        let blocks = mask.count_ones();
        Some(Pattern { blocks, slots: slots.collect::<Option<_>>()? })
            .filter(|_| blocks <= MOST_BLOCKS)
    }

    /// Those that look the same after a half turn or in a mirror, as a newspaper's do.
    pub(super) fn symmetrical() -> Vec<Pattern> {
        type Image = fn(usize, usize) -> (usize, usize);
        const LAST: usize = SIDE - 1;
        let images: [Image; 4] = [
            |row, column| (LAST - row, LAST - column),
            |row, column| (row, LAST - column),
            |row, column| (column, row),
            |row, column| (LAST - column, LAST - row),
        ];
        // A block in the middle row or column would cut an entry short.
        let squares = [0, 1, 3, 4].into_iter().cartesian_product([0, 1, 3, 4]);
        let symmetrical = squares.powerset().filter(|blocks| {
            let keeps = |image: &Image| blocks.iter().all(|&(r, c)| blocks.contains(&image(r, c)));
            images.iter().any(keeps)
        });
        let masks = symmetrical.map(|all| all.iter().map(|(r, c)| 1 << (r * SIDE + c)).sum());
        masks.filter_map(Pattern::new).collect()
    }
}
