//! The ways to place all sixteen tiles, under every reading that a board records.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Board;

/// A bit for each tile, by its place in `Board::tiles`.
type Tiles = u16;

pub fn count(board: &Board) -> usize {
    let bit = |word: &str| board.tiles().position(|tile| tile == word).map(|place| 1 << place);
    let real = board.groups.iter().map(|g| Vec::from_iter(g.words.iter().chain(g.also.iter())));
    let readings = real.chain(board.decoys.iter().map(|decoy| decoy.words.iter().collect()));
    let fours = readings.flat_map(|words| {
        let tiles = words.into_iter().unique().filter_map(bit);
        tiles.combinations(4).map(|four: Vec<Tiles>| four.into_iter().sum())
    });
    covers(Tiles::MAX, &fours.collect())
}

fn covers(left: Tiles, fours: &BTreeSet<Tiles>) -> usize {
    if left == 0 {
        return 1;
    }
    // Placing the lowest tile first counts each partition once.
    let lowest = 1 << left.trailing_zeros();
    let fitting = fours.iter().filter(|&&four| four & lowest != 0 && four & !left == 0);
    fitting.map(|four| covers(left & !four, fours)).sum()
}
