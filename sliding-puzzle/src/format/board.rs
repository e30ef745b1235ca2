//! This program's own two forms of a board. Files have `3 1/0 2`, and the game prints one row a
//! line, with tabs between the tiles and nothing for the gap.

use std::borrow::Cow;

use shared::text::{ParseError, content_lines, words};

use super::rows::{build_puzzle, parse_rows, parse_tile};
use crate::assignment::{GAP, Puzzle, Tile};

/// What the game, or a spreadsheet, puts between two tiles.
const CELL_SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// The board on one line, in the `/` form.
pub fn write_board(puzzle: &Puzzle) -> String {
    let mut rows = Vec::new();
    for tiles in puzzle.tiles().each_row() {
        let numbers: Vec<String> = tiles.iter().map(Tile::to_string).collect();
        rows.push(numbers.join(" "));
    }
    rows.join("/")
}

/// Reads `3 1/0 2`.
pub fn parse_slashed(line_number: usize, line: &str) -> Result<Puzzle, ParseError> {
    let rows = parse_rows(line.split('/').map(|row| (line_number, row)))?;
    build_puzzle(&rows)
}

/// If the text has no gap and exactly one blank cell, puts a 0 in that cell. Lines that begin with
/// a word, such as the prompts that the game prints around a board, are then dropped.
pub fn with_gap_written(text: &str) -> Cow<'_, str> {
    let is_row = |line: &str| line.contains(CELL_SEPARATORS) && !is_words(line);
    let rows = || text.lines().filter(|line| is_row(line));
    let has_gap =
        |(_, line)| !is_words(line) && words(line).any(|word| parse_tile(word) == Some(GAP));
    let cells = rows().flat_map(|line| line.split(CELL_SEPARATORS));
    // A list may end a line with a comma, which is no blank cell.
    let is_list = |(_, line): (usize, &str)| line.contains(['[', '{']) || line.starts_with('(');
    let mut lines = content_lines(text);
    if lines.any(|line| has_gap(line) || is_list(line))
        || cells.filter(|cell| is_blank(cell)).count() != 1
    {
        return Cow::Borrowed(text);
    }

    let mut plain = String::new();
    for line in text.lines() {
        if is_row(line) {
            for cell in line.split(CELL_SEPARATORS) {
                plain += if is_blank(cell) { "0" } else { cell };
                plain.push(' ');
            }
        } else if !is_words(line) {
            plain += line;
        }
        plain.push('\n');
    }
    Cow::Owned(plain)
}

fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}

/// Whether a line is a comment, or begins with a word that is not a tile.
fn is_words(line: &str) -> bool {
    let first = words(line).next().unwrap_or_default();
    first.starts_with('#')
        || (first.starts_with(char::is_alphabetic) && parse_tile(first).is_none())
}
