//! This program's own two forms of a board. Files have `3 1/0 2`, and the game prints one row a
//! line, with tabs between the tiles and nothing for the gap.

use std::borrow::Cow;

use shared::text::{ParseError, begins_with_spreadsheet_error, words};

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

/// If the text has no gap and exactly one blank cell, puts a 0 in that cell. Lines of prose, such as
/// the prompts that the game prints around a board, are then dropped.
pub fn fill_blank_cell(text: &str) -> Cow<'_, str> {
    let lines = text.lines().map(|line| {
        let content = line
            .split_once(" #")
            .map_or(line, |(content, _comment)| content);
        if is_prose(content) { "" } else { content }
    });
    let has_gap = |line| words(line).any(|word| parse_tile(word) == Some(GAP));
    // A list may end a line with a comma, which is no blank cell.
    let is_list = |line: &str| line.contains(['[', '(', '{']);
    let rows = lines.clone().filter(|line| line.contains(CELL_SEPARATORS));
    let blanks = rows
        .flat_map(|row| row.split(CELL_SEPARATORS))
        .filter(|cell| is_blank(cell));
    if lines.clone().any(|line| has_gap(line) || is_list(line)) || blanks.count() != 1 {
        return Cow::Borrowed(text);
    }

    let mut plain = String::new();
    for line in lines {
        for cell in line.split(CELL_SEPARATORS) {
            let is_gap = is_blank(cell) && line.contains(CELL_SEPARATORS);
            plain += if is_gap { "0" } else { cell };
            plain.push(' ');
        }
        plain.push('\n');
    }
    Cow::Owned(plain)
}

fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}

/// Whether a line is a comment, or a sentence. A row with a typo in it is neither.
fn is_prose(line: &str) -> bool {
    let is_sentence = line.starts_with(char::is_uppercase) && line.contains(' ');
    let is_comment = line.starts_with('#') && !begins_with_spreadsheet_error(line);
    let tile_count = || words(line).filter_map(parse_tile).count();
    is_comment || (is_sentence && 2 * tile_count() <= words(line).count())
}
