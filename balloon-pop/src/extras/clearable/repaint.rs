//! Making a random board clearable by repainting some of its balloons.
//!
//! 1. Play the board, but never pop red (`^`), until no other cluster is left.
//! 2. Go back to the start, and paint red every balloon that was not popped.
//! 3. Play the same moves. They pop the same clusters, since no repainted balloon was in one, and a
//!    red balloon cannot join one. Now only red is left.
//! 4. Pop the red. It has all risen to the top, so neighboring columns form one cluster.
//!
//! ```text
//! dealt      after 1      after 2      after 3
//! = = ^       ^ ^ ^        = = ^        ^ ^ ^
//! ^ ^ =       . . =        ^ ^ ^        . . ^
//! ```
//!
//! Step 4 fails only if a single red balloon ends up with an empty column or an edge on each side.
//! The caller then tries another random board.

use shared::Position;

use super::columns::Columns;
use crate::assignment::{Board, Color, Square};
use crate::game::{Game, float_to_top, squares};

/// The color that is popped last. Red is the first color, so every game has it.
const LAST_COLOR: Color = Color::Red;

/// Repaints a full board, and returns it with its solution. It is `None` if step 4 fails.
pub fn make_clearable(mut board: Board) -> Option<Game> {
    // Steps 1 and 2 are done together. The new board starts all red, and each balloon that pops
    // gets its own color back, in the square where it was dealt.
    let mut repainted = Columns::filled(board.rows(), board.cols(), LAST_COLOR);
    // Balloons rise, so `dealt_rows[col][row]` tracks the row in which the one now at (row, col)
    // was dealt. A column starts as [0, 1, 2, 3]. After its rows 1 and 2 have popped, it is [0, 3].
    let all_rows: Vec<usize> = (0..board.rows()).collect();
    let mut dealt_rows = vec![all_rows; board.cols()];
    let mut moves = Vec::new();

    while let Some((position, color)) = pop_another_color(&mut board) {
        moves.push(position);
        for (col, column) in dealt_rows.iter_mut().enumerate() {
            // Nothing has risen yet, so air in place of a balloon means that it has just popped.
            // Going from the bottom up, `remove` shifts only entries that have been checked.
            for row in (0..column.len()).rev() {
                if board.balloon(Position::new(row, col)) == Square::Air {
                    let dealt_row = column.remove(row);
                    repainted.paint(Position::new(dealt_row, col), color);
                }
            }
        }
        float_to_top(&mut board);
    }
    play_to_the_end(repainted.to_board(), &moves)
}

/// Pops the first cluster in reading order that is not of the last color, if there is one.
fn pop_another_color(board: &mut Board) -> Option<(Position, Color)> {
    for position in squares(board).positions() {
        if let Square::Balloon(color) = board.balloon(position)
            && color != LAST_COLOR
        {
            let popped = board.pop(position);
            if popped > 0 {
                return Some((position, color));
            }
        }
    }
    None
}

/// Steps 3 and 4.
fn play_to_the_end(board: Board, first_moves: &[Position]) -> Option<Game> {
    let mut game = Game::new(board);
    for &position in first_moves {
        game.play(position).expect("repainting changes no cluster");
    }
    for col in 0..game.board().cols() {
        let top = Position::new(0, col);
        if game.board().balloon(top) != Square::Air {
            game.play(top).ok()?;
        }
    }
    game.clearing_moves = Some(game.moves().to_vec());
    Some(game.again())
}
