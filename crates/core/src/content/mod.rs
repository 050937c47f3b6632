//! What is built in: the themes in each of their editions, their boards and minis, and the dictionary.

mod calendar;
mod catalog;
pub mod dictionary;
mod language;
mod listing;
mod packs;
pub mod ready_made;
mod rounds;
mod term;
mod theme;
pub mod theme_file;

pub use calendar::Calendar;
pub use catalog::{Catalog, MIXED};
pub use language::PuzzleLanguage;
pub use theme::Theme;
