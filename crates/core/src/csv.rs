use crate::problem::Result;
use crate::refusal;

/// Rows as a file that any spreadsheet opens as text and numbers, and never as formulas.
pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    card_reader::table_to_csv(rows).map_err(|_| refusal::file_unwritten())
}
