//! How a picture uses spaces and commas. A space, or a blank between two commas, might have been
//! meant as an empty square. So two rows may use them differently only where that is ruled out.

use shared::text::is_separator;

use super::lines::{cell_for, width_of};
use crate::assignment::EMPTY;
use crate::format::fields::LineError;

const UNCLEAR_SPACES: &str = "it is unclear what the spaces mean; draw empty squares as dots";
const UNCLEAR_COMMAS: &str = "it is unclear what the commas mean; write 0 or . in every empty \
    cell, separate all cells alike, and give each row its own line";

/// What a spreadsheet puts between two cells. Some countries use the semicolon.
const COMMAS: [char; 2] = [',', ';'];

/// The shape of one row.
pub struct Layout<'a> {
    /// What stands before the first cell: spaces, or a spreadsheet's unused columns.
    indent: &'a str,
    /// Whether it is like `. O .` or `0,1,0`. A row like `.O.` may leave out its last dots.
    is_table: bool,
    width: usize,
}

impl<'a> Layout<'a> {
    /// The layout of a line, which is not trimmed. It must line up with the row `above`, if any.
    /// Spaces can only be separators in a picture that has another symbol for empty squares.
    pub fn of(
        line: &'a str,
        above: Option<Self>,
        has_empty_symbol: bool,
    ) -> Result<Self, LineError> {
        let cells = line.trim_start_matches(is_separator);
        let row = Self {
            indent: &line[..line.len() - cells.len()],
            is_table: cells.trim_end().contains(is_separator),
            width: width_of(cells),
        };
        if row.is_table {
            let separator = separator_in(cells.trim_end_matches(is_separator));
            if separator.is_none_or(|separator| separator.is_empty() && !has_empty_symbol) {
                return Err(unclear(line));
            }
        }
        let Some(above) = above else {
            return Ok(row);
        };

        let is_as_wide = row.width == above.width;
        // Pasting often drops the indent of the first row. A space before a dot is no square.
        let follows_lost_indent =
            above.indent.is_empty() && cells.starts_with(|c| cell_for(c) == Some(EMPTY));
        let may_differ_in_spaces = has_empty_symbol && (is_as_wide || follows_lost_indent);
        let starts_alike = row.indent == above.indent
            || (may_differ_in_spaces && row.indent.trim() == above.indent.trim());
        if starts_alike && (is_as_wide || !(row.is_table || above.is_table)) {
            Ok(row)
        } else {
            Err(unclear(line))
        }
    }
}

/// What stands between every two cells, apart from white space, if that is always the same. In
/// `1,,0` there is a blank cell, `0 1 0; 0 0 1` may be two rows, and `0,0;1,0` has decimal commas.
fn separator_in(cells: &str) -> Option<&str> {
    let is_cell = |symbol| cell_for(symbol).is_some();
    let between_first_and_last = cells.strip_prefix(is_cell)?.strip_suffix(is_cell)?;
    let mut gaps = between_first_and_last.split(is_cell);
    let separator = gaps.clone().next()?.trim();
    if separator.len() > 1 || gaps.any(|gap| gap.is_empty() || gap.trim() != separator) {
        return None;
    }
    Some(separator)
}

/// The error for a line whose separators cannot be understood.
fn unclear(line: &str) -> LineError {
    if line.contains(COMMAS) {
        UNCLEAR_COMMAS.into()
    } else {
        UNCLEAR_SPACES.into()
    }
}
