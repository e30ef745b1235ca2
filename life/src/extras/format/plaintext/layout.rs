//! How a picture uses spaces and commas. Every row must use them as the first one does, or else a
//! space, or a blank between two commas, might have been meant as an empty square.

use shared::text::is_separator;

use super::lines::cell_for;
use crate::format::fields::LineError;

pub const UNCLEAR_SPACES: &str = "it is unclear what the spaces mean; draw empty squares as dots";
const UNCLEAR_COMMAS: &str = "it is unclear what the commas mean; write 0 or . in every empty \
    cell, separate all cells alike, and give each row its own line";

/// What a spreadsheet puts between two cells. Some countries use the semicolon.
const COMMAS: [char; 2] = [',', ';'];

/// The shape of one row.
#[derive(PartialEq)]
pub struct Layout<'a> {
    /// What stands before the first cell: spaces, or a spreadsheet's unused columns.
    indent: &'a str,
    /// `None` for a row such as `.O.`, which may leave out the empty squares at its end.
    table: Option<Table<'a>>,
}

/// A row such as `. O .` or `0,1,0`.
#[derive(PartialEq)]
struct Table<'a> {
    /// What stands between two cells, apart from white space.
    separator: &'a str,
    width: usize,
}

impl<'a> Layout<'a> {
    /// The layout of a line, which is not trimmed. It must be that of the `first` row, if there was
    /// one. Spaces can only be separators in a picture that has another symbol for empty squares.
    pub fn of(
        line: &'a str,
        first: Option<Self>,
        has_empty_symbol: bool,
    ) -> Result<Self, LineError> {
        let cells = line.trim_start_matches(is_separator);
        let mut layout = Self {
            indent: &line[..line.len() - cells.len()],
            table: None,
        };
        if cells.trim_end().contains(is_separator) {
            let table =
                Table::of(cells.trim_end_matches(is_separator)).ok_or_else(|| unclear(line))?;
            if table.separator.is_empty() && !has_empty_symbol {
                return Err(unclear(line).into());
            }
            layout.table = Some(table);
        }
        if first.is_some_and(|first| first != layout) {
            return Err(unclear(line).into());
        }
        Ok(layout)
    }
}

impl<'a> Table<'a> {
    /// `None` unless every two cells have the same separator between them. So `1,,0` has a blank
    /// cell, `0 1 0; 0 0 1` may be two rows, and `0,0;1,0` has decimal commas.
    fn of(cells: &'a str) -> Option<Self> {
        let is_cell = |symbol| cell_for(symbol).is_some();
        let between_first_and_last = cells.strip_prefix(is_cell)?.strip_suffix(is_cell)?;
        let mut gaps = between_first_and_last.split(is_cell);
        let separator = gaps.clone().next()?.trim();
        if separator.len() > 1 || gaps.any(|gap| gap.is_empty() || gap.trim() != separator) {
            return None;
        }
        let width = cells.matches(is_cell).count();
        Some(Self { separator, width })
    }
}

/// The error for a line whose separators cannot be understood.
fn unclear(line: &str) -> &'static str {
    if line.contains(COMMAS) {
        UNCLEAR_COMMAS
    } else {
        UNCLEAR_SPACES
    }
}
