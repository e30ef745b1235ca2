//! Deals that can be popped to the last balloon.
//!
//! It takes a long search to find out whether a random board can be cleared. It is much easier to
//! make the board and its solution together. There are two methods:
//!
//! - `backward.rs` plays a game in reverse, from the empty board to a full one.
//! - `repaint.rs` plays a random board, and changes the color of the balloons that are left over.
//!
//! The first mixes the colors evenly, so it is tried first. With two colors it often gets stuck,
//! and then the second takes over. Both build their board in the `Columns` of `columns.rs`.
//!
//! A seed must give the same deal in every release. So the order of the random draws, and every
//! constant in these files, has to stay as it is.

mod backward;
mod columns;
mod repaint;

use shared::Random;

use crate::assignment::BoardError;
use crate::game::{Game, random_board};

/// Why there is no such deal.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// The size or the number of colors is out of range.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The board has one square.
    #[error("a board of one balloon cannot be cleared")]
    OneSquare,
}

/// Deals a full board, as a game that has its [`clearing_moves`](Game::clearing_moves).
///
/// # Errors
///
/// [`DealError::Board`], or else [`DealError::OneSquare`].
pub fn deal(
    rows: usize,
    cols: usize,
    colors: usize,
    random: &mut Random,
) -> Result<Game, DealError> {
    // This board is thrown away: the call is only there to check the size and the colors. It gets a
    // clone of `random`, so the numbers that the real deal draws are not affected.
    random_board(rows, cols, colors, &mut random.clone())?;
    if rows * cols == 1 {
        return Err(DealError::OneSquare);
    }

    if let Some(game) = backward::build(rows, cols, colors, random) {
        return Ok(game);
    }
    loop {
        let board = random_board(rows, cols, colors, random)?;
        if let Some(game) = repaint::make_clearable(board) {
            return Ok(game);
        }
    }
}
