//! The puzzles that are made ahead of time: boards for Groups, and mini crosswords.

pub mod boards;
mod content;
pub mod minis;
mod set;

pub use content::Content;
pub use set::{Puzzle, Set, Sets, labelled};
