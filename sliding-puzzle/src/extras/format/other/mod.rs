//! Detecting a board's format, and parsing the formats of other programs. The gap is `0`, `_`, `x`,
//! `b`, `None` or `null`.
//!
//! | Form | Example | Boards in a file |
//! |---|---|---|
//! | Rows separated by `/` | `3 1/0 2` | One a line |
//! | Simon Tatham's game ID | `2x2:3,1,0,2` | One a line |
//! | Flat: all the numbers of a square board | `3 1 0 2` | One a line |
//! | Numbered: an index, and then a flat board | `17  3 1 0 2` | One a line |
//! | One row a line | `3 1`, then `0 2`. A line with the size, `2` or `2 2`, may come first. | One |
//!
//! Where no row has a separator in it, each digit is a tile: `3102`, `31/02`. Lists as programs print
//! them are first rewritten in these forms, by `lists.rs`.

mod layout;
mod lists;

use shared::text::{ParseError, content_lines, counted, parse_size, without_quotes, words};

use super::board::{fill_blank_cell, parse_slashed};
use super::rows::{Row, build_puzzle, check_one_board, check_widths, parse_rows};
use crate::assignment::{MAX_SIDE, MIN_SIDE, Puzzle};

/// The most boards that one file may hold.
const MAX_BOARDS: usize = 1_000_000;

/// Reads all the boards in a text. A text with none is an error.
pub fn parse(text: &str) -> Result<Vec<Puzzle>, ParseError> {
    let text = without_quotes(text);
    let text = fill_blank_cell(&text);
    let text = &lists::to_plain(&text)?;
    if content_lines(text).next().is_none() {
        return Err(ParseError::new("there is no board here"));
    }
    if layout::is_one_board_a_line(text) {
        parse_one_board_a_line(text)
    } else {
        Ok(vec![parse_one_row_a_line(text)?])
    }
}

/// Whether the text is one line whose first number was read as an index, and could be a tile.
pub fn index_could_be_tile(text: &str, board: &Puzzle) -> bool {
    let lines: Vec<_> = content_lines(text).take(2).collect();
    let [(_, line)] = lines[..] else {
        return false;
    };
    let squares = board.tiles().cells().len();
    let first = words(line.trim_start_matches(['[', '('])).next();
    !line.contains([':', '/']) && first == Some(&squares.to_string())
}

fn parse_one_board_a_line(text: &str) -> Result<Vec<Puzzle>, ParseError> {
    if let Some((line_number, _)) = content_lines(text).nth(MAX_BOARDS) {
        let cause = "a file may hold a million boards at most";
        return Err(ParseError::at(line_number, cause));
    }
    // If only some lines have an extra number, it is a typo and not an index.
    let has_indexes = content_lines(text).all(|(_, line)| layout::is_numbered(line));
    let mut boards = Vec::new();
    for (line_number, line) in content_lines(text) {
        let board = if let Some((size, tiles)) = line.split_once(':') {
            parse_game_id(line_number, size, tiles)?
        } else if line.contains('/') {
            parse_slashed(line_number, line)?
        } else if has_indexes {
            parse_numbered(line_number, line)?
        } else {
            parse_flat(line_number, line)?
        };
        boards.push(board);
    }
    Ok(boards)
}

/// Reads the two halves of `2x2:3,1,0,2`.
fn parse_game_id(line_number: usize, size: &str, tiles: &str) -> Result<Puzzle, ParseError> {
    let (cols, rows) = parse_size_on_line(line_number, size)?;
    cut_into_rows(&Row::parse_alone(line_number, tiles)?, cols, rows)
}

/// Reads `17  3 1 0 2`, or `17. 3 1 0 2`.
fn parse_numbered(line_number: usize, line: &str) -> Result<Puzzle, ParseError> {
    let mut words = words(line);
    let index = words.next().unwrap_or_default();
    if index.trim_end_matches('.').parse::<u64>().is_err() {
        return parse_flat(line_number, line);
    }
    let all_tiles = Row::from_words(line_number, words)?;
    cut_into_square(&all_tiles).map_err(|error| {
        let reading =
            "the first number was read as an index; if it is a tile, put / between the rows";
        ParseError::new(format!("{error} ({reading})"))
    })
}

/// Reads `3 1 0 2`, or `3102`.
fn parse_flat(line_number: usize, line: &str) -> Result<Puzzle, ParseError> {
    cut_into_square(&Row::parse_alone(line_number, line)?)
}

/// Makes a square puzzle from one long row that holds all its tiles.
fn cut_into_square(all_tiles: &Row) -> Result<Puzzle, ParseError> {
    let count = all_tiles.tiles.len();
    if !layout::fills_a_square(count) {
        let count = counted(count, "number");
        let cause = format!("{count} cannot fill a square board; separate the rows with /");
        return Err(ParseError::at(all_tiles.line_number, cause));
    }
    let side = count.isqrt();
    cut_into_rows(all_tiles, side, side)
}

/// Reads a board that takes up the whole text, with or without a size on the first line.
fn parse_one_row_a_line(text: &str) -> Result<Puzzle, ParseError> {
    let (first_number, _) = content_lines(text)
        .next()
        .expect("the caller has seen two lines");

    let size = match layout::size_in_two_numbers(text) {
        Some((rows, cols)) => Some(format!("{cols}x{rows}")),
        None => layout::size_line(text).map(String::from),
    };
    let rows = parse_rows(content_lines(text).skip(usize::from(size.is_some())))?;
    check_one_board(&rows)?;
    let Some(size) = size else {
        return build_puzzle(&rows);
    };
    let (width, height) = parse_size_on_line(first_number, &size)?;
    // No board has just one row, so a single line after the size must hold all the tiles.
    if let [all_tiles] = rows.as_slice() {
        return cut_into_rows(all_tiles, width, height);
    }
    if rows.len() != height {
        let cause = format!("this size takes {height} rows, not {}", rows.len());
        return Err(ParseError::at(first_number, cause));
    }
    check_widths(&rows, width)?;
    build_puzzle(&rows)
}

/// Makes a puzzle from one long row that holds all its tiles.
fn cut_into_rows(all_tiles: &Row, width: usize, height: usize) -> Result<Puzzle, ParseError> {
    let line_number = all_tiles.line_number;
    let expected = width * height;
    let found = all_tiles.tiles.len();
    if found != expected {
        let cause = format!("a {width}x{height} board takes {expected} numbers, not {found}");
        return Err(ParseError::at(line_number, cause));
    }
    let mut rows = Vec::new();
    for tiles in all_tiles.tiles.chunks(width) {
        let tiles = tiles.to_vec();
        rows.push(Row { line_number, tiles });
    }
    build_puzzle(&rows)
}

/// The width and the height.
fn parse_size_on_line(line_number: usize, text: &str) -> Result<(usize, usize), ParseError> {
    parse_size(text, MIN_SIDE, MAX_SIDE).map_err(|cause| ParseError::at(line_number, cause))
}
