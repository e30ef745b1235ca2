//! How wide a beam is by default, and how wide it may be.
//!
//! With n balloons, both the length of a game and the number of moves on a board grow like n. So
//! the work of a search grows like width × n², and a larger board needs a narrower beam.

use super::bitboard::Bitboard;
use super::strategy::FINALISTS;
use crate::game::Game;

/// The value of width × n² that takes about a second.
const DEFAULT_WORK: usize = 64_000_000;
/// Even the largest board gets this width, since a narrow beam plays badly.
const MIN_DEFAULT_WIDTH: usize = 40;
/// Even the smallest board gets no more than this, since its moves lead to few different boards.
const MAX_DEFAULT_WIDTH: usize = 20_000;

/// The memory that the searches may take together: 1 GiB.
const MEMORY_LIMIT: usize = 1 << 30;
/// A board is held in the old beam, in the new beam, and in the set that finds duplicates.
const COPIES_OF_A_BOARD: usize = 3;
/// An allowance for a board's pointer, its score and the allocator's records, in bytes.
const BOARD_OVERHEAD: usize = 64;
/// An allowance for one candidate and one recorded step, in vectors with room to grow, in bytes.
const BYTES_PER_MOVE: usize = 48;

/// The width is 0, or the search might not fit in 1 GiB.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("on this board the width must be from 1 to {max}, to fit in 1 GiB of memory")]
pub struct WidthError {
    max: usize,
}

/// A width that takes about a second, and is exhaustive on a small board.
pub fn default_width(game: &Game) -> usize {
    let balloons = game.balloons_left();
    let width = DEFAULT_WORK / balloons.max(1).pow(2);
    width.clamp(MIN_DEFAULT_WIDTH, MAX_DEFAULT_WIDTH)
}

/// Refuses a width that a search from this board cannot have.
pub fn check(board: &Bitboard, width: usize) -> Result<(), WidthError> {
    let max = max_width(board);
    if (1..=max).contains(&width) {
        Ok(())
    } else {
        Err(WidthError { max })
    }
}

fn max_width(board: &Bitboard) -> usize {
    let board_bytes = size_of_val(board.columns()) + BOARD_OVERHEAD;
    // A cluster has at least two balloons. That limits the moves on a board, and those in a game.
    let max_moves = board.balloon_count() as usize / 2;
    let bytes_per_node = COPIES_OF_A_BOARD * board_bytes + max_moves * BYTES_PER_MOVE;
    // The finalists are searched at the same time.
    MEMORY_LIMIT / FINALISTS / bytes_per_node
}
