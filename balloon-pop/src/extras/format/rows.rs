//! The checks on sizes and rows that several forms of a board need.

use shared::text::{ParseError, counted, is_separator};

use crate::assignment::{BoardError, MAX_SIDE};

/// Reads the number of rows or of columns.
pub fn parse_side(digits: &str, line_number: usize) -> Result<usize, ParseError> {
    match digits.parse() {
        Ok(side @ 1..=MAX_SIDE) => Ok(side),
        _ => Err(ParseError::at(line_number, BoardError::Size)),
    }
}

/// Adds a row, if there is room for it and it is as long as the top row.
pub fn push(rows: &mut Vec<String>, row: String, line_number: usize) -> Result<(), ParseError> {
    if rows.len() == MAX_SIDE {
        return Err(ParseError::at(line_number, BoardError::Size));
    }
    if let Some(top) = rows.first()
        && top.len() != row.len()
    {
        let found = counted(row.len(), "symbol");
        let cause = format!("this row has {found}, but the top row has {}", top.len());
        return Err(ParseError::at(line_number, cause));
    }
    rows.push(row);
    Ok(())
}

/// Skipping a spreadsheet's blank cell, as in `^,,=`, would shift the rest of the row.
pub fn check_no_blank_cell(line: &str, line_number: usize) -> Result<(), ParseError> {
    let mut cells = line.trim_end_matches(is_separator).split([',', ';']);
    if cells.any(|cell| cell.trim().is_empty()) {
        let cause = "a cell is blank; write a dot for air";
        return Err(ParseError::at(line_number, cause));
    }
    Ok(())
}
