use crate::problem::{Code, Problem, Result};

/// Rows as a file that any spreadsheet opens as text and numbers, and never as formulas.
pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    card_reader::table_to_csv(rows).map_err(|_| unwritten())
}

pub fn unwritten() -> Problem {
    Code::Unavailable.because("The file could not be written.")
}
