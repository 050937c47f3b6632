//! What is built in: the themes in each of their editions, and the dictionary.

mod calendar;
mod catalog;
pub mod dictionary;
mod term;
mod theme;
pub mod theme_file;

pub use calendar::Calendar;
pub use catalog::{Catalog, MIXED};
pub use theme::Theme;
