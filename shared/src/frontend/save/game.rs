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

impl<'a> SavedText<'a> {
    /// Checks the header, and separates the board from the moves.
    pub fn split(program: &str, text: &'a str) -> Result<Self, ParseError> {
        let (board, moves) = split_at_label(text);
        check_header(program, text, moves.is_some())?;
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

/// If the first line that is not blank is a header, it must name `program` and its version.
fn check_header(program: &str, text: &str, has_moves: bool) -> Result<(), ParseError> {
    let first_line = numbered_lines(text).find(|(_, line)| !line.is_empty());
    let (line_number, line) = first_line.unwrap_or_default();
    let words: Vec<&str> = line.split_whitespace().take(4).collect();
    let ["#", saved_by, "save", version] = words[..] else {
        return Ok(());
    };
    // A plain board may have a first comment that only looks like a header.
    if !is_number(version) || (saved_by != program && !has_moves) {
        return Ok(());
    }
    let cause = if saved_by != program {
        format!("this game was saved by {}", quoted(saved_by))
    } else if version.parse() != Ok(VERSION) {
        let version = quoted(version);
        format!(
            "this game was saved as version {version}, not {VERSION}; a newer {program} may read it"
        )
    } else if has_moves {
        return Ok(());
    } else {
        return Err(ParseError::new(
            "this saved game is cut short: it has no 'moves:' line",
        ));
    };
    Err(ParseError::at(line_number, cause))
}
