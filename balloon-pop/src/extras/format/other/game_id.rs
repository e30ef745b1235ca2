//! A game ID of Simon Tatham's Same Game, such as `4x3c3s2:1,1,2,3,2,1,2,3,2,1,1,3`.
//!
//! It begins with COLUMNSxROWS. The settings after that (`c3s2`) do not affect the board. After the
//! colon comes the color of each square, row by row from the top.

use shared::text::{ParseError, content_lines, counted, is_number, quoted, words};

use super::labels::Labels;
use crate::format::rows::parse_side;

/// Whether a file that begins with this line is a game ID. No grid has both digits and letters.
pub fn looks_like_one(first_line: &str) -> bool {
    split_size(first_line).is_some()
}

/// Reads a text for which [`looks_like_one`] is true, as rows of symbols. A long ID may be wrapped.
pub fn parse(text: &str) -> Result<Vec<String>, ParseError> {
    let mut lines = content_lines(text);
    let (first_number, first_line) = lines.next().unwrap_or_default();
    let Some((settings, first_colors)) = first_line.split_once(':') else {
        // The `#` of a seed, as in `4x3c3s2#123`, has been cut off as a comment.
        let cause = "a game ID needs a colon and then its colors, not a random seed; \
                     a plain size is ROWS COLUMNS, with no x";
        return Err(ParseError::at(first_number, cause));
    };
    let (cols, rows) = split_size(settings).unwrap_or_default();
    let cols = parse_side(cols, first_number)?;
    let rows = parse_side(rows, first_number)?;
    let expected = format!("{cols}x{rows} takes {}", counted(cols * rows, "number"));

    let mut labels = Labels::default();
    let mut squares = Vec::new();
    for (line_number, line) in [(first_number, first_colors)].into_iter().chain(lines) {
        for word in words(line) {
            if squares.len() == cols * rows {
                let cause = format!("{expected}, but there are more");
                return Err(ParseError::at(line_number, cause));
            }
            let label = parse_color(word, line_number)?;
            squares.push(labels.add(label, line_number)?);
        }
    }
    if squares.len() < cols * rows {
        let cause = format!("{expected}, but there are {}", squares.len());
        return Err(ParseError::at(first_number, cause));
    }
    let rows: Vec<String> = squares.chunks(cols).map(String::from_iter).collect();
    Ok(labels.translate(&rows))
}

/// The digits before the `x`, and those after it.
fn split_size(text: &str) -> Option<(&str, &str)> {
    let (cols, rest) = text.split_once('x')?;
    let rows = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    if is_number(cols) && is_number(rows) {
        Some((cols, rows))
    } else {
        None
    }
}

fn parse_color(word: &str, line_number: usize) -> Result<char, ParseError> {
    match word.parse() {
        Ok(digit @ '0'..='9') => Ok(digit),
        _ => {
            let cause = format!("{} is not a color from 0 to 9", quoted(word));
            Err(ParseError::at(line_number, cause))
        }
    }
}
