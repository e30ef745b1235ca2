//! The ways to show marks: a table for people, JSON for Gradescope, and CSV for a spreadsheet.

mod gradescope;
mod spreadsheet;
mod table;

pub use gradescope::gradescope;
pub use spreadsheet::{as_text, csv};
pub use table::{program_table, table};
