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
//!
//! | File | Reads |
//! |---|---|
//! | `board.rs` | Any board, by choosing one of the next three |
//! | `symbols.rs` | This game's own symbols. It writes them too. |
//! | `grid.rs` | A grid of digits or of letters |
//! | `game_id.rs` | A game ID of Simon Tatham's Same Game |
//! | `labels.rs`, `rows.rs` | What those forms have in common |
//! | `moves.rs` | The moves. It writes them too. |

mod board;
mod game_id;
mod grid;
mod labels;
mod moves;
mod rows;
mod symbols;

use shared::save::{SavedGame, SavedText};

use crate::game::Game;
pub use moves::parse_position;
pub use shared::text::ParseError;

/// The name in the first line of a saved game.
const PROGRAM: &str = "balloon-pop";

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
    let board = board::parse(saved.board)?;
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
    SavedGame::write(PROGRAM, &board, &moves)
}
