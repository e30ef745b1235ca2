//! Reads a board: removes any printed frame, detects the format, and calls that format's parser.

use std::borrow::Cow;

use shared::text::{
    ParseError, content_lines, is_number, is_separator, numbered_lines, remark_on_size,
    without_quotes, words,
};

use super::other::{game_id, grid};
use super::rows::describe;
use super::symbols;
use crate::assignment::{Board, Color};
use crate::game::Game;

const READ_AS: &str = "this is read as one board of";
const SECOND_BOARD: &str = "a second board begins here; a file may hold only one";

/// What a file holds.
#[derive(Debug, Clone)]
pub struct Loaded {
    /// The game, with any saved moves played.
    pub game: Game,
    /// What had to be assumed or changed, for the user to check. Usually nothing.
    pub remarks: Vec<String>,
}

/// Reads a board in any form.
pub fn parse(text: &str) -> Result<Loaded, ParseError> {
    let text = without_quotes(text);
    let text = &without_frame(&text)?;
    let Some((_, first_line)) = content_lines(text).next() else {
        return Err(ParseError::new("there is no board here"));
    };
    let mut remarks = Vec::new();
    let rows = if game_id::looks_like_one(first_line) {
        game_id::parse(text)?
    } else {
        // Our own symbols go first, since `o` is a letter too, and must stay green.
        match symbols::parse(text) {
            Ok(rows) if symbols::layout_matches(text, &rows) => rows,
            Ok(rows) => {
                remarks.push(format!("{READ_AS} {}", describe(&rows)));
                rows
            }
            Err(error) if !could_be_grid(text, first_line) => return Err(error),
            Err(_) => {
                let grid = grid::parse(text)?;
                remarks.push(format!(
                    "{READ_AS} {}, with {}",
                    describe(&grid.rows),
                    grid.legend
                ));
                grid.rows
            }
        }
    };
    let board = Board::from_symbols(&rows).map_err(ParseError::new)?;
    remarks.extend(remark_on_size(text, board.rows(), board.cols()));
    if !board.is_compact() {
        remarks.push("this board had air above some balloons, so they rose first".to_owned());
    }
    let game = Game::new(board);
    Ok(Loaded { game, remarks })
}

/// The rows inside the frame, on the lines where they were. A text with no frame stays as it is.
///
/// The game prints a board in a frame. Only what is inside counts, so the row and column numbers,
/// the seed and the prompt may all be there.
///
/// ```text
///     +---------+
///   0 | ^ ^ + + |
///   1 | = . + o |
///     +---------+
/// ```
fn without_frame(text: &str) -> Result<Cow<'_, str>, ParseError> {
    let borders = numbered_lines(text).filter(|(_, line)| line.starts_with("+--"));
    let borders: Vec<usize> = borders.map(|(number, _)| number).take(3).collect();
    let (top, bottom) = match borders[..] {
        [] => return Ok(Cow::Borrowed(text)),
        [top, bottom] => (top, bottom),
        [only] => return Err(ParseError::at(only, "the frame has only this one border")),
        [_, _, third, ..] => return Err(ParseError::at(third, SECOND_BOARD)),
    };
    // A line inside the frame has a `|`, so it is never found here.
    if let Some((number, _)) = content_lines(text).find(|(_, line)| is_bare_row(line)) {
        return Err(ParseError::at(number, SECOND_BOARD));
    }

    let mut rows = "\n".repeat(top);
    for (number, line) in numbered_lines(text).take(bottom - 1).skip(top) {
        let [_, row, _] = line.split('|').collect::<Vec<_>>()[..] else {
            return Err(ParseError::at(
                number,
                "each row in a frame must be between two | characters",
            ));
        };
        rows += row;
        rows.push('\n');
    }
    Ok(Cow::Owned(rows))
}

fn is_bare_row(line: &str) -> bool {
    line.chars()
        .all(|c| c == '.' || is_separator(c) || Color::from_symbol(c).is_some())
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
    is_short && all_words.all(is_number)
}

/// Whether there is a balloon symbol that cannot be part of a grid of letters.
fn has_symbols(text: &str) -> bool {
    let mut characters = content_lines(text).flat_map(|(_, line)| line.chars());
    characters.any(|c| !c.is_alphabetic() && Color::from_symbol(c).is_some())
}

/// Whether a line has only numbers, and is not a size or half of one.
fn is_row_of_numbers(line: &str) -> bool {
    match words(line).take(3).count() {
        1 => line.len() > 2 && is_number(line),
        2 => false,
        _ => words(line).all(|word| word.parse::<f64>().is_ok()),
    }
}
