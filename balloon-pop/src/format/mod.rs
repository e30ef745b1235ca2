//! Board files and saved games.
//!
//! A board file is `ROWS COLUMNS` and then that many symbols. The size may be left out when each
//! row has its own line. A saved game is the first board, and then the moves:
//!
//! ```text
//! # balloon-pop save 1
//! 2 4
//! ^ ^ + +
//! = . + o
//! moves: 0 0, 0 2
//! ```
//!
//! The score and the undo history are not stored, since replaying the moves restores them.
//! A board can also be read as the game prints it, or in other programs' formats (see `other/`).

mod board;
mod moves;
mod other;
mod rows;
mod symbols;

use shared::Position;
use shared::save::SavedText;
use shared::text::{declared, numbered_lines};

use crate::assignment::Square;
use crate::game::Game;
#[doc(hidden)]
pub use moves::parse_position;
pub use shared::text::ParseError;

/// The name in the first line of a saved game.
const PROGRAM: &str = "balloon-pop";

/// The comment in which a saved game keeps the moves that clear its first board.
const CLEARING_KEY: &str = "cleared by";

/// What a file holds.
#[derive(Debug, Clone)]
pub struct Loaded {
    /// The game, with any saved moves played.
    pub game: Game,
    /// Whether the file's board was not compact, and had to float first.
    pub floated: bool,
}

/// Reads a board file or a saved game.
///
/// # Errors
///
/// A [`ParseError`] with the cause, and the line if there is one.
pub fn parse(text: &str) -> Result<Loaded, ParseError> {
    let saved = SavedText::split(PROGRAM, text)?;
    let board = board::parse(saved.board)?.board;
    let floated = !board.is_compact();
    let mut game = Game::new(board);
    for (line_number, line) in saved.move_lines() {
        moves::replay(&mut game, line).map_err(|cause| ParseError::at(line_number, cause))?;
    }
    Ok(Loaded { game, floated })
}

/// The text of a saved game, which [`parse`] reads back.
pub fn write(game: &Game) -> String {
    let board = symbols::write(game.first_board());
    let moves = moves::write(game.moves());
    SavedText::write(PROGRAM, &board, &moves)
}

/// The assumptions that [`parse`] makes about this text, for the user to check. Usually none.
pub fn assumptions(text: &str) -> Vec<String> {
    let reading = SavedText::split(PROGRAM, text).and_then(|saved| board::parse(saved.board));
    reading.map_or(Vec::new(), |reading| reading.assumptions)
}

/// Like [`write()`], and keeps the moves that clear the first board, if some are known.
#[doc(hidden)]
pub fn write_with_clearing_moves(game: &Game, clearing_moves: Option<&[Position]>) -> String {
    let mut text = write(game);
    if let Some(clearing_moves) = clearing_moves {
        text += &format!("# {CLEARING_KEY}: {}\n", moves::write(clearing_moves));
    }
    text
}

/// The clearing moves saved in the text, if there are any and they do clear the game's first board.
#[doc(hidden)]
pub fn parse_clearing_moves(text: &str, game: &Game) -> Option<Vec<Position>> {
    let line = numbered_lines(text).find_map(|(_, line)| declared(line, CLEARING_KEY))?;
    let mut trial = Game::new(game.first_board().clone());
    moves::replay(&mut trial, line).ok()?;
    // Balloons rise, so the board is clear if its top row is.
    let is_air = |col| trial.board().balloon(Position::new(0, col)) == Square::Air;
    (0..trial.board().cols())
        .all(is_air)
        .then(|| trial.moves().to_vec())
}
