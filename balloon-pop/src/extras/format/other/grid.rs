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

use shared::text::{ParseError, content_lines, is_separator, quoted, words};

use super::labels::Labels;
use crate::assignment::MAX_SIDE;
use crate::format::rows;

/// Two lines for the size, `MAX_SIDE` for the rows, and one more to detect too many rows.
const MAX_LINES: usize = 2 + MAX_SIDE + 1;

/// The number of a line, and the text of one row or of a size on it.
type Line<'a> = (usize, &'a str);

pub struct Grid {
    /// In our own symbols.
    pub rows: Vec<String>,
    /// Which color each digit or letter was given.
    pub legend: String,
}

pub fn parse(text: &str) -> Result<Grid, ParseError> {
    let lines = split_into_rows(text);
    let without_size = parse_rows(&lines);
    let Some((size, below)) = find_size(&lines) else {
        return without_size;
    };
    match (parse_below_size(size, lines[0].0, below), without_size) {
        (Ok(_), Ok(_)) => {
            let cause = "this could be the size or a row; \
                         remove it if it is the size, or else write the board in letters";
            Err(ParseError::at(lines[0].0, cause))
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
                lines.push((number, text));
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

/// Two numbers at the top, on one line or on two, which may be the size; and the lines below them.
fn find_size<'a>(lines: &'a [Line]) -> Option<([usize; 2], &'a [Line<'a>])> {
    let mut numbers = Vec::new();
    for (index, (_, text)) in lines.iter().take(2).enumerate() {
        for word in words(text) {
            // A side has at most two digits. A longer word is a row, such as `0012`.
            if word.len() > 2 || numbers.len() == 2 {
                return None;
            }
            numbers.push(word.parse().ok()?);
        }
        if let [rows, cols] = numbers[..] {
            return Some(([rows, cols], &lines[index + 1..]));
        }
    }
    None
}

fn parse_below_size(
    [rows, cols]: [usize; 2],
    line_number: usize,
    lines: &[Line],
) -> Result<Grid, ParseError> {
    let grid = parse_rows(lines)?;
    if grid.rows.len() != rows || grid.rows.iter().any(|row| row.len() != cols) {
        let found = rows::describe(&grid.rows);
        let cause = format!("the size {rows} {cols} is ROWS COLUMNS, but the grid has {found}");
        return Err(ParseError::at(line_number, cause));
    }
    Ok(grid)
}

fn parse_rows(lines: &[Line]) -> Result<Grid, ParseError> {
    for &(number, text) in lines {
        // Otherwise the one color in `3 10 2` would be read as the two colors 1 and 0.
        if words(text).nth(1).is_some()
            && let Some(word) = words(text).find(|word| word.chars().count() > 1)
        {
            let advice = "a square is one digit or letter, and # goes before a comment";
            let cause = format!("{} is not a balloon; {advice}", quoted(word));
            return Err(ParseError::at(number, cause));
        }
    }
    let mut labels = Labels::default();
    let rows = rows::parse(lines.iter().copied(), |label, number| {
        labels.add(label, number)
    })?;
    Ok(Grid {
        rows: labels.translate(&rows),
        legend: labels.legend(),
    })
}
