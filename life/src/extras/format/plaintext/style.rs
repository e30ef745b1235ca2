//! Whether a picture is drawn so that it can mean only one thing.
//!
//! A picture is unambiguous if it has one symbol for live cells and one for empty squares, and its
//! rows are equally long, with no other lines between them. A `.cells` file may also leave out the
//! dots that end a row. Any other picture is read as well as it can be, and the user is told how.

use super::lines::{cell_for, has_only_cells, hashes_are_cells, is_comment, is_only_hashes, rows};
use crate::assignment::{Cell, EMPTY, EXTROVERT, NORMAL};

const ALL_SYMBOLS: &str = "#*-.01EOXo";
/// Those of a `.cells` file.
const USUAL_SYMBOLS: &str = ".O*E";

/// The symbols that a picture is drawn with.
pub struct Style {
    symbols: String,
}

impl Style {
    /// The style of the rows below line `last_size_line`.
    pub fn of(text: &str, last_size_line: usize) -> Self {
        let rows = rows(text).filter(|&(number, _)| number > last_size_line);
        let rows = rows.map(|(_, row)| row);
        let mut symbols = ALL_SYMBOLS.to_owned();
        // One search per symbol is faster than one lookup per square.
        symbols.retain(|symbol| rows.clone().any(|row| row.contains(symbol)));
        if !hashes_are_cells(rows) {
            symbols.retain(|symbol| symbol != '#');
        }
        Self { symbols }
    }

    pub fn is_comment(&self, line: &str) -> bool {
        is_comment(line) || (is_only_hashes(line) && !self.symbols.contains('#'))
    }

    /// Whether a line is as likely to be a row as a comment: `# ..` among rows that are drawn with
    /// `#`, or `#-----` among rows that are drawn with dots.
    pub fn is_ambiguous(&self, line: &str) -> bool {
        if is_comment(line) {
            has_only_cells(line) && self.symbols.contains('#')
        } else {
            line.starts_with("#--") && self.symbols.contains('.')
        }
    }

    /// `is_even` says whether all rows are equally long, with no blank lines between them.
    pub fn is_clear(&self, is_even: bool) -> bool {
        let live = self.symbols_for(NORMAL);
        let empty = self.symbols_for(EMPTY);
        if live.len() > 1 || empty.len() > 1 {
            return false;
        }
        // If nothing else marks empty squares, an `E` beside, say, `X` may mean "empty".
        if self.symbols.contains('E') && empty.is_empty() && live.iter().any(|&live| live != "O") {
            return false;
        }
        is_even
            || self
                .symbols
                .chars()
                .all(|symbol| USUAL_SYMBOLS.contains(symbol))
    }

    /// What each symbol was read as.
    pub fn describe(&self) -> String {
        let mut text = String::new();
        for (cell, meaning) in [(NORMAL, "live"), (EXTROVERT, "extrovert"), (EMPTY, "empty")] {
            let symbols = self.symbols_for(cell);
            if !symbols.is_empty() {
                text += &format!(", '{}' as {meaning}", symbols.join("' and '"));
            }
        }
        text
    }

    pub fn symbols_for(&self, cell: Cell) -> Vec<&str> {
        self.symbols
            .matches(|symbol| cell_for(symbol) == Some(cell))
            .collect()
    }
}
