//! Whether a picture is drawn so that it can mean only one thing.
//!
//! A picture is unambiguous if it has one symbol for live cells and one for empty squares, and its
//! rows are equally long, with no other lines between them. A `.cells` file may also leave out the
//! dots that end a row. Any other picture is read as well as it can be, and the user is told how.

use std::collections::BTreeSet;

use shared::text::{counted, numbered_lines};

use super::lines::{Row, cell_for, has_only_cells, is_comment, width_of};
use crate::assignment::{Cell, EMPTY, EXTROVERT, NORMAL};
use crate::world::Area;

#[derive(Default)]
pub struct Style {
    symbols: BTreeSet<char>,
    /// The symbols of the rows that do not begin with `#`, and so are surely rows.
    sure_symbols: BTreeSet<char>,
    widths: BTreeSet<usize>,
    first_line: usize,
    last_line: usize,
    row_count: usize,
}

impl Style {
    pub fn of<'a>(picture: impl Iterator<Item = Row<'a>>) -> Self {
        let mut style = Self::default();
        for (number, row) in picture {
            // On a long row, one search per symbol is faster than one lookup per square.
            let symbols = "Oo*X#1E.-0".chars().filter(|&symbol| row.contains(symbol));
            style.symbols.extend(symbols.clone());
            if !row.starts_with('#') {
                style.sure_symbols.extend(symbols);
            }
            style.widths.insert(width_of(row));
            if style.row_count == 0 {
                style.first_line = number;
            }
            style.last_line = number;
            style.row_count += 1;
        }
        style
    }

    /// The number of a line that is as likely to be a row as a comment, if there is one.
    pub fn find_ambiguous_line(&self, text: &str) -> Option<usize> {
        let has_other_empty = self.sure_symbols.contains(&'.') && !self.sure_symbols.contains(&'-');
        for (number, line) in numbered_lines(text) {
            let is_ambiguous = if is_comment(line) {
                self.is_between_rows(number) && self.could_be_a_row(line)
            } else {
                line.starts_with("#--") && has_other_empty
            };
            if is_ambiguous {
                return Some(number);
            }
        }
        None
    }

    pub fn is_clear(&self, text: &str) -> bool {
        let live = self.symbols_for(NORMAL);
        let empty = self.symbols_for(EMPTY);
        if live.len() > 1 || empty.len() > 1 {
            return false;
        }
        // If nothing else marks empty squares, an `E` beside, say, `X` may mean "empty".
        if self.symbols.contains(&'E') && empty.is_empty() && live.iter().any(|&live| live != 'O') {
            return false;
        }
        // What follows a comment may be a second pattern.
        let mut comments = numbered_lines(text).filter(|(_, line)| is_comment(line));
        if comments
            .clone()
            .any(|(number, _)| self.is_between_rows(number))
        {
            return false;
        }
        if self.symbols.iter().all(|&symbol| ".O*E".contains(symbol)) {
            return true;
        }
        let has_no_gap = self.last_line - self.first_line + 1 == self.row_count;
        has_no_gap && self.widths.len() == 1 && !comments.any(|(_, line)| self.could_be_a_row(line))
    }

    /// How the picture was read.
    pub fn describe(&self, frame: Area) -> String {
        let mut text = format!(
            "lines {} to {} are read as {} and {}",
            self.first_line,
            self.last_line,
            counted(frame.height as usize, "row"),
            counted(frame.width as usize, "column"),
        );
        for (cell, meaning) in [(NORMAL, "live"), (EXTROVERT, "extrovert"), (EMPTY, "empty")] {
            let symbols = self.symbols_for(cell);
            let quoted: Vec<String> = symbols.iter().map(|symbol| format!("'{symbol}'")).collect();
            if !quoted.is_empty() {
                text += &format!(", {} as {meaning}", quoted.join(" and "));
            }
        }
        text
    }

    fn is_between_rows(&self, line_number: usize) -> bool {
        self.first_line < line_number && line_number < self.last_line
    }

    fn could_be_a_row(&self, comment: &str) -> bool {
        self.symbols.contains(&'#') && has_only_cells(comment)
    }

    fn symbols_for(&self, cell: Cell) -> Vec<char> {
        let symbols = self.symbols.iter().copied();
        symbols
            .filter(|&symbol| cell_for(symbol) == Some(cell))
            .collect()
    }
}
