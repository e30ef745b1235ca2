//! What all saved games have in common: a header, the first board, and the moves since.
//!
//! ```text
//! # PROGRAM save VERSION
//! the board, in the program's own format
//! moves: the moves, on one line or several
//! ```

use crate::text::{ParseError, content_lines, is_number, numbered_lines, quoted};

/// The newest version of the saved games.
const VERSION: u32 = 1;

const MOVES_LABEL: &str = "moves:";

/// The text of a saved game, in its two parts. Any board file can be read as one, with no moves.
#[derive(Debug)]
pub struct SavedText<'a> {
    /// The text above the `moves:` line. Its lines have the same numbers as in the file.
    pub board: &'a str,
    /// The text after the label, if there is one.
    moves: Option<&'a str>,
}

/// The line `# PROGRAM save VERSION`.
struct Header<'a> {
    line_number: usize,
    program: &'a str,
    version: &'a str,
}

impl<'a> SavedText<'a> {
    /// Checks the header, and separates the board from the moves.
    pub fn split(program: &str, text: &'a str) -> Result<Self, ParseError> {
        let (board, moves) = split_at_label(text);
        if let Some(header) = Header::find(text) {
            // If it names another program and no `moves:` line follows, the file is a plain board
            // whose first comment only looks like a header.
            if header.program == program || moves.is_some() {
                header.check(program)?;
            }
            if header.program == program && moves.is_none() {
                let cause = "this saved game is cut short: it has no 'moves:' line";
                return Err(ParseError::new(cause));
            }
        }
        Ok(Self { board, moves })
    }

    /// Whether there is a `moves:` line, even one with no moves.
    pub fn has_moves_line(&self) -> bool {
        self.moves.is_some()
    }

    /// The lines of moves without the label, each with its number in the file.
    pub fn move_lines(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let lines_above = self.board.lines().count();
        let lines = content_lines(self.moves.unwrap_or_default());
        lines.map(move |(number, line)| (lines_above + number, line))
    }

    /// The text of a saved game. `board` ends with a newline.
    pub fn write(program: &str, board: &str, moves: &str) -> String {
        let moves = format!("{MOVES_LABEL} {moves}");
        format!("# {program} save {VERSION}\n{board}{}\n", moves.trim_end())
    }
}

/// The text above the line with the label, and the text after the label if there is one.
fn split_at_label(text: &str) -> (&str, Option<&str>) {
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        let first_word = line.trim_start().get(..MOVES_LABEL.len());
        if first_word.is_some_and(|word| word.eq_ignore_ascii_case(MOVES_LABEL)) {
            let (board, rest) = text.split_at(line_start);
            return (board, Some(&rest.trim_start()[MOVES_LABEL.len()..]));
        }
        line_start += line.len();
    }
    (text, None)
}

impl<'a> Header<'a> {
    /// The first line that is not blank, if it is a header.
    fn find(text: &'a str) -> Option<Self> {
        let (line_number, line) = numbered_lines(text).find(|(_, line)| !line.is_empty())?;
        let words: Vec<&str> = line.split_whitespace().take(4).collect();
        let ["#", program, "save", version] = words[..] else {
            return None;
        };
        if !is_number(version) {
            return None;
        }
        Some(Self {
            line_number,
            program,
            version,
        })
    }

    /// Fails unless the header names `program` and the version that it can read.
    fn check(&self, program: &str) -> Result<(), ParseError> {
        let cause = if self.program != program {
            format!("this game was saved by {}", quoted(self.program))
        } else {
            match self.version.parse() {
                Ok(VERSION) => return Ok(()),
                Ok(0) => "saved games have no version 0".to_owned(),
                _ => format!(
                    "this game was saved as version {}, by a newer {program}; \
                     this one reads version {VERSION}",
                    quoted(self.version)
                ),
            }
        };
        Err(ParseError::at(self.line_number, cause))
    }
}
