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

use shared::text::{ParseError, numbered_lines};

/// The rows inside the frame, on the lines where they were. A text with no frame stays as it is.
pub fn without_frame(text: &str) -> Result<Cow<'_, str>, ParseError> {
    let borders = numbered_lines(text).filter(|(_, line)| line.starts_with("+--"));
    let borders: Vec<usize> = borders.map(|(number, _)| number).take(3).collect();
    let (top, bottom) = match borders[..] {
        [] => return Ok(Cow::Borrowed(text)),
        [top, bottom] => (top, bottom),
        [only] => return Err(ParseError::at(only, "the frame has only this one border")),
        [_, _, third, ..] => {
            let cause = "a second board begins here; keep one in a file";
            return Err(ParseError::at(third, cause));
        }
    };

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
