//! A grid of digits or of letters, as other SameGame programs write it. Each row has a line, or its
//! own brackets, and a size may come first:
//!
//! ```text
//! 0 0 1 2        RRVB        3 4         [[0, 0, 1, 2], [1, 0, 1, 2], [1, 0, 0, 2]]
//! 1 0 1 2        VRVB        0012
//! 1 0 0 2        VRRB        1012
//!                            1002
//! ```
//!
//! In a grid of digits, a size looks like a row. So both readings are tried, and exactly one of
//! them must work.

use shared::text::{ParseError, content_lines, counted, is_separator, quoted, words};

use super::labels::Labels;
use crate::assignment::{BoardError, MAX_SIDE};
use crate::format::rows;

/// Two lines for the size, `MAX_SIDE` for the rows, and one more to detect too many rows.
const MAX_LINES: usize = 2 + MAX_SIDE + 1;

/// The text of one row or of a size, and the number of the line that it is on.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// Two numbers at the top, which may be the size.
struct Size {
    rows: usize,
    cols: usize,
    /// They are on one line, or on two.
    line_count: usize,
}

pub struct Grid {
    /// In our own symbols.
    pub rows: Vec<String>,
    /// Which color each digit or letter was given.
    pub legend: String,
}

pub fn parse(text: &str) -> Result<Grid, ParseError> {
    let lines = split_into_rows(text);
    let without_size = parse_rows(&lines);
    let Some(size) = find_size(&lines) else {
        return without_size;
    };
    match (parse_below_size(&lines, &size), without_size) {
        (Ok(_), Ok(_)) => {
            let cause = "this could be the size or a row; \
                         remove it if it is the size, or else write the board in letters";
            Err(ParseError::at(lines[0].number, cause))
        }
        (Ok(grid), Err(_)) | (Err(_), Ok(grid)) => Ok(grid),
        (Err(error), Err(_)) => Err(error),
    }
}

/// Cuts the text at line ends and closing brackets, and drops the opening brackets.
fn split_into_rows(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (number, line) in content_lines(text) {
        for part in line.split([']', '}']) {
            let text = match part.rsplit_once(['[', '{']) {
                Some((before, inside)) if before.chars().all(is_punctuation) => inside,
                _ => part,
            };
            if words(text).next().is_some() {
                lines.push(Line { number, text });
            }
            if lines.len() == MAX_LINES {
                return lines;
            }
        }
    }
    lines
}

/// What may stand before the bracket that opens a row.
fn is_punctuation(character: char) -> bool {
    is_separator(character) || character == '[' || character == '{'
}

fn find_size(lines: &[Line]) -> Option<Size> {
    let mut numbers = Vec::new();
    for (index, line) in lines.iter().take(2).enumerate() {
        for word in words(line.text) {
            // A side has at most two digits. A longer word is a row, such as `0012`.
            if word.len() > 2 || numbers.len() == 2 {
                return None;
            }
            numbers.push(word.parse().ok()?);
        }
        if let [rows, cols] = numbers[..] {
            let line_count = index + 1;
            return Some(Size {
                rows,
                cols,
                line_count,
            });
        }
    }
    None
}

fn parse_below_size(lines: &[Line], size: &Size) -> Result<Grid, ParseError> {
    let grid = parse_rows(&lines[size.line_count..])?;
    let rows = &grid.rows;
    let cols = rows.first().map_or(0, String::len);
    if rows.len() != size.rows || cols != size.cols {
        let cause = format!(
            "the size {} {} is ROWS COLUMNS, but the grid has {} and {}",
            size.rows,
            size.cols,
            counted(rows.len(), "row"),
            counted(cols, "column"),
        );
        return Err(ParseError::at(lines[0].number, cause));
    }
    Ok(grid)
}

fn parse_rows(lines: &[Line]) -> Result<Grid, ParseError> {
    let mut labels = Labels::default();
    let mut rows = Vec::new();
    for &line in lines {
        let row = parse_row(line, &mut labels)?;
        rows::push(&mut rows, row, line.number)?;
    }
    Ok(Grid {
        rows: labels.translate(&rows),
        legend: labels.legend(),
    })
}

fn parse_row(line: Line, labels: &mut Labels) -> Result<String, ParseError> {
    rows::check_no_blank_cell(line.text, line.number)?;
    let is_separated = words(line.text).nth(1).is_some();
    let mut row = String::new();
    for word in words(line.text) {
        // Otherwise the one color in `3 10 2` would be read as the two colors 1 and 0.
        if is_separated && word.chars().count() > 1 {
            let advice = "a square is one digit or letter, and # goes before a comment";
            let cause = format!("{} is not a balloon; {advice}", quoted(word));
            return Err(ParseError::at(line.number, cause));
        }
        for label in word.chars() {
            labels.add(label, line.number)?;
            row.push(label);
        }
        if row.len() > MAX_SIDE {
            return Err(ParseError::at(line.number, BoardError::Size));
        }
    }
    Ok(row)
}
