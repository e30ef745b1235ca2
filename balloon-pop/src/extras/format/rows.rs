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

/// Reads numbered lines that each hold one row. `parse_square` checks one character on a line.
pub fn parse<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    mut parse_square: impl FnMut(char, usize) -> Result<char, ParseError>,
) -> Result<Vec<String>, ParseError> {
    let mut rows: Vec<String> = Vec::new();
    for (line_number, line) in lines {
        check_no_blank_cell(line, line_number)?;
        let mut row = String::new();
        for character in line.chars().filter(|&c| !is_separator(c)) {
            row.push(parse_square(character, line_number)?);
            if row.len() > MAX_SIDE || rows.len() == MAX_SIDE {
                return Err(ParseError::at(line_number, BoardError::Size));
            }
        }
        if let Some(top) = rows.first()
            && top.len() != row.len()
        {
            let found = counted(row.len(), "symbol");
            let cause = format!("this row has {found}, but the top row has {}", top.len());
            return Err(ParseError::at(line_number, cause));
        }
        rows.push(row);
    }
    Ok(rows)
}

/// Skipping a spreadsheet's blank cell, as in `^,,=`, would shift the rest of the row.
fn check_no_blank_cell(line: &str, line_number: usize) -> Result<(), ParseError> {
    let mut cells = line.trim_end_matches(is_separator).split([',', ';']);
    if cells.any(|cell| cell.trim().is_empty()) {
        let cause = "a cell is blank; write a dot for air";
        return Err(ParseError::at(line_number, cause));
    }
    Ok(())
}

/// A text such as `3 rows and 4 columns`.
pub fn describe(rows: &[String]) -> String {
    let cols = rows.first().map_or(0, String::len);
    format!(
        "{} and {}",
        counted(rows.len(), "row"),
        counted(cols, "column")
    )
}
