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

use crate::game::Game;
pub use board::Loaded;
pub use moves::parse_position;
pub use shared::text::ParseError;

/// The name in the first line of a saved game.
const PROGRAM: &str = "balloon-pop";

/// The comment in which a saved game keeps the moves that clear its first board.
const CLEARING_KEY: &str = "cleared by";

/// Reads a board file or a saved game.
///
/// # Errors
///
/// A [`ParseError`] with the cause, and the line if there is one.
pub fn parse(text: &str) -> Result<Loaded, ParseError> {
    let saved = SavedText::split(PROGRAM, text)?;
    let mut loaded = board::parse(saved.board)?;
    let game = &mut loaded.game;
    game.clearing_moves = parse_clearing_moves(text, game.clone());
    for (line_number, line) in saved.move_lines() {
        moves::replay(game, line).map_err(|cause| ParseError::at(line_number, cause))?;
    }
    Ok(loaded)
}

/// The text of a saved game, which [`parse`] reads back.
pub fn write(game: &Game) -> String {
    let board = symbols::write(game.first_board());
    let mut text = SavedText::write(PROGRAM, &board, &moves::write(game.moves()));
    if let Some(clearing_moves) = &game.clearing_moves {
        text += &format!("# {CLEARING_KEY}: {}\n", moves::write(clearing_moves));
    }
    text
}

/// The clearing moves saved in the text, if there are any and they do clear this new game.
fn parse_clearing_moves(text: &str, mut game: Game) -> Option<Vec<Position>> {
    let line = numbered_lines(text).find_map(|(_, line)| declared(line, CLEARING_KEY))?;
    moves::replay(&mut game, line).ok()?;
    (game.balloons_left() == 0).then(|| game.moves().to_vec())
}
