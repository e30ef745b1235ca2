//! Boards, moves and saved games as text.
//!
//! A saved game is the first board, and then the moves:
//!
//! ```text
//! # sliding-puzzle save 1
//! 4 0 2/5 1 3/7 8 6
//! moves: urdl
//! ```

mod board;
mod moves;
mod notes;
mod other;
mod rows;

use shared::save::SavedText;
use shared::text::remark_on_size;

use crate::assignment::Puzzle;
use crate::game::Game;

pub use board::write_board;
pub use moves::{parse_moves, write_moves};
pub use notes::parse_goal;
pub use shared::text::ParseError;

/// The name on the first line of a saved game.
const PROGRAM: &str = "sliding-puzzle";

/// Reads one board or many, in any of the known forms. A saved game gives its current board.
///
/// ```
/// use sliding_puzzle::format::{parse_boards, write_board};
///
/// let boards = parse_boards("2x2:3,1,0,2")?;
/// assert_eq!(write_board(&boards[0]), "3 1/0 2");
/// # Ok::<(), sliding_puzzle::format::ParseError>(())
/// ```
pub fn parse_boards(text: &str) -> Result<Vec<Puzzle>, ParseError> {
    if SavedText::split(PROGRAM, text)?.has_moves_line() {
        let game = parse_game(text)?;
        Ok(vec![game.puzzle().clone()])
    } else {
        other::parse(text)
    }
}

/// Reads a saved game, or one board as a new game.
pub fn parse_game(text: &str) -> Result<Game, ParseError> {
    let saved = SavedText::split(PROGRAM, text)?;
    let mut boards = other::parse(saved.board)?;
    if boards.len() != 1 {
        let count = boards.len();
        let cause = format!("there are {count} boards here, and a game takes one");
        return Err(ParseError::new(cause));
    }
    let mut game = Game::new(boards.remove(0)).with_goal(parse_goal(text));
    notes::read(saved.board, &mut game);

    for (line_number, line) in saved.move_lines() {
        replay(&mut game, line).map_err(|cause| ParseError::at(line_number, cause))?;
    }
    Ok(game)
}

/// The assumptions made in parsing `text`, for the user to check. Usually there are none. `first`
/// is the text's first board.
pub fn assumptions(text: &str, first: &Puzzle) -> Vec<String> {
    let rows = first.tiles().rows();
    let cols = first.tiles().cols();
    let mut assumptions: Vec<_> = notes::remark_on_goal(text).into_iter().collect();
    if let Some(remark) = remark_on_size(text, rows, cols) {
        assumptions.push(format!(
            "this is read as a {cols}x{rows} board, and {remark}"
        ));
    }
    if other::index_could_be_tile(text, first) {
        assumptions.push(format!(
            "this is read as an index and a {cols}x{rows} board; if the first number is a tile, \
             put / between the rows"
        ));
    }
    assumptions
}

/// The text of a saved game, which [`parse_game`] reads back.
pub fn write_game(game: &Game) -> String {
    let board = write_board(game.first_puzzle()) + "\n" + &notes::write(game);
    SavedText::write(PROGRAM, &board, &write_moves(game.moves()))
}

/// Makes the moves on one line of a saved game.
fn replay(game: &mut Game, line: &str) -> Result<(), ParseError> {
    for direction in parse_moves(line)? {
        if !game.slide(direction) {
            let number = game.moves().len() + 1;
            let name = direction.name();
            let cause = format!("move {number} is impossible: no tile can slide {name}");
            return Err(ParseError::new(cause));
        }
    }
    Ok(())
}
