//! Telling which form a board is written in.

use shared::text::{ParseError, content_lines, counted, remark_on_size, words};

use super::other::{game_id, grid};
use super::{framed, symbols};
use crate::assignment::{Board, Color};

/// A board, and what had to be guessed to read it.
pub struct ParsedBoard {
    pub board: Board,
    pub assumptions: Vec<String>,
}

/// Reads a board in any form.
pub fn parse(text: &str) -> Result<ParsedBoard, ParseError> {
    let text = &framed::without_frame(text)?;
    let Some((_, first_line)) = content_lines(text).next() else {
        return Err(ParseError::new("there is no board here"));
    };
    let mut assumptions = Vec::new();
    let rows = if game_id::looks_like_one(first_line) {
        game_id::parse(text)?
    } else {
        // Our own symbols go first, since `o` is a letter too, and must stay green.
        match symbols::parse(text) {
            Ok(rows) if symbols::layout_matches(text, &rows) => rows,
            Ok(rows) => {
                assumptions.push(describe(&rows));
                rows
            }
            Err(error) if !could_be_grid(text, first_line) => return Err(error),
            Err(_) => {
                let grid = grid::parse(text)?;
                assumptions.push(format!("{}, with {}", describe(&grid.rows), grid.legend));
                grid.rows
            }
        }
    };
    let board = Board::from_symbols(&rows).map_err(ParseError::new)?;
    assumptions.extend(remark_on_size(text, board.rows(), board.cols()));
    Ok(ParsedBoard { board, assumptions })
}

fn describe(rows: &[String]) -> String {
    let cols = counted(rows.first().map_or(0, String::len), "column");
    format!(
        "this is read as one board of {} and {cols}",
        counted(rows.len(), "row")
    )
}

/// Whether to try the grid parser after the symbol parser has failed. This decides which parser's
/// error an invalid file gets, and keeps a size with no board from being read as a row.
fn could_be_grid(text: &str, first_line: &str) -> bool {
    if is_row_of_numbers(first_line) {
        return true;
    }
    !has_symbols(text) && !is_only_a_size(text)
}

fn is_only_a_size(text: &str) -> bool {
    let mut all_words = content_lines(text).flat_map(|(_, line)| words(line));
    let is_short = all_words.clone().nth(2).is_none();
    is_short && all_words.all(|word| word.chars().all(|c| c.is_ascii_digit()))
}

/// Whether there is a balloon symbol that cannot be part of a grid of letters.
fn has_symbols(text: &str) -> bool {
    let mut characters = content_lines(text).flat_map(|(_, line)| line.chars());
    characters.any(|c| !c.is_alphabetic() && Color::from_symbol(c).is_some())
}

/// Whether a line has only numbers, and is not a size or half of one.
fn is_row_of_numbers(line: &str) -> bool {
    match words(line).take(3).count() {
        1 => line.len() > 2 && line.chars().all(|c| c.is_ascii_digit()),
        2 => false,
        _ => words(line).all(|word| word.parse::<f64>().is_ok()),
    }
}
