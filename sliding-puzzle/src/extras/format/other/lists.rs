//! Boards as programs print them, rewritten in the plain forms.
//!
//! | Printed | Plain |
//! |---|---|
//! | `(3, 1, 0, 2)` | `3, 1, 0, 2` |
//! | `[[3, 1], [0, 2]]`, `{{3, 1}, {0, 2}}`, `[3 1; 0 2]` | `3, 1/0, 2` |
//! | `start = array([['3', '1'], ['_', '2']])` | `3, 1/_, 2` |
//!
//! A list may go on over several lines. All of it moves up to the line where it begins, and empty
//! lines take the place of the others, so that errors still name a line of the file.

use std::borrow::Cow;

use shared::text::{ParseError, content_lines};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];

/// The plain text so far, and where in a list the rewriting has got to.
#[derive(Default)]
struct Rewriter {
    plain: String,
    /// The number of the last line of `plain`, which is where the current list began.
    line_number: usize,
    /// How many brackets are open.
    depth: usize,
    /// Whether a list has closed on this line of `plain`, so that the next one is a new row.
    has_row_ended: bool,
}

/// The text without brackets and quotes. Most texts have none, and are not copied.
pub fn to_plain(text: &str) -> Result<Cow<'_, str>, ParseError> {
    if !text.contains(OPENING) && !text.contains(QUOTES) {
        return Ok(Cow::Borrowed(text));
    }
    let mut rewriter = Rewriter {
        line_number: 1,
        ..Rewriter::default()
    };
    for (line_number, line) in content_lines(text) {
        rewriter.add_line(line_number, line)?;
    }
    if rewriter.depth > 0 {
        let cause = "a bracket opens here and is never closed";
        return Err(ParseError::at(rewriter.line_number, cause));
    }
    Ok(Cow::Owned(rewriter.plain))
}

impl Rewriter {
    fn add_line(&mut self, line_number: usize, mut line: &str) -> Result<(), ParseError> {
        if self.depth == 0 {
            self.plain += &"\n".repeat(line_number - self.line_number);
            self.line_number = line_number;
            self.has_row_ended = false;
            line = without_name(line);
        }
        for character in line.chars() {
            if OPENING.contains(&character) {
                self.open();
            } else if CLOSING.contains(&character) {
                self.close(line_number)?;
            } else if character == ';' && self.depth > 0 {
                self.plain.push('/');
            } else if QUOTES.contains(&character) {
                self.plain.push(' ');
            } else {
                self.plain.push(character);
            }
        }
        self.plain.push(' ');
        Ok(())
    }

    fn open(&mut self) {
        self.plain.push(if self.has_row_ended { '/' } else { ' ' });
        self.has_row_ended = false;
        self.depth += 1;
    }

    fn close(&mut self, line_number: usize) -> Result<(), ParseError> {
        if self.depth == 0 {
            let cause = "a bracket closes here that was never opened";
            return Err(ParseError::at(line_number, cause));
        }
        self.plain.push(' ');
        self.has_row_ended = true;
        self.depth -= 1;
        Ok(())
    }
}

/// Drops what a program puts before a list: `start =`, or NumPy's `array`.
fn without_name(line: &str) -> &str {
    let value = match line.split_once('=') {
        Some((name, value)) if name.starts_with(char::is_alphabetic) => value.trim_start(),
        _ => line,
    };
    let list = value.trim_start_matches("np.").trim_start_matches("array");
    if list.starts_with(OPENING) {
        list
    } else {
        line
    }
}
