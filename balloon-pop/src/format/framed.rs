//! A board as the game prints it. Only what is inside the frame counts, so the row and column
//! numbers, the seed and the prompt may all be there.
//!
//! ```text
//!     +---------+
//!   0 | ^ ^ + + |
//!   1 | = . + o |
//!     +---------+
//! ```

use std::borrow::Cow;

use shared::text::{ParseError, content_lines, is_separator, numbered_lines};

use crate::assignment::Color;

const SECOND_BOARD: &str = "a second board begins here; keep one in a file";

/// The rows inside the frame, on the lines where they were. A text with no frame stays as it is.
pub fn without_frame(text: &str) -> Result<Cow<'_, str>, ParseError> {
    let borders = numbered_lines(text).filter(|(_, line)| line.starts_with("+--"));
    let borders: Vec<usize> = borders.map(|(number, _)| number).take(3).collect();
    let (top, bottom) = match borders[..] {
        [] => return Ok(Cow::Borrowed(text)),
        [top, bottom] => (top, bottom),
        [only] => return Err(ParseError::at(only, "the frame has only this one border")),
        [_, _, third, ..] => return Err(ParseError::at(third, SECOND_BOARD)),
    };
    // A line inside the frame has a `|`, so it is never found here.
    if let Some((number, _)) = content_lines(text).find(|(_, line)| is_bare_row(line)) {
        return Err(ParseError::at(number, SECOND_BOARD));
    }

    let mut rows = "\n".repeat(top);
    for (number, line) in numbered_lines(text).take(bottom - 1).skip(top) {
        let [_, row, _] = line.split('|').collect::<Vec<_>>()[..] else {
            return Err(ParseError::at(
                number,
                "a row in a frame stands between two |",
            ));
        };
        rows += row;
        rows.push('\n');
    }
    Ok(Cow::Owned(rows))
}

fn is_bare_row(line: &str) -> bool {
    line.chars()
        .all(|c| c == '.' || is_separator(c) || Color::from_symbol(c).is_some())
}
