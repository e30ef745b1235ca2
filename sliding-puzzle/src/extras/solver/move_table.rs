//! The legal moves for each square that the gap can be on.
//!
//! A search asks for them millions of times, so they are worked out once. Squares are numbered in
//! reading order, from 0:
//!
//! ```text
//! 0 1 2      With the gap on square 0 there are two moves:
//! 3 4 5      up from square 3, and left from square 1.
//! ```

use shared::{Direction, Grid};

use crate::assignment::Tile;

/// A tile's move into the gap.
pub struct Move {
    pub direction: Direction,
    /// The square that the tile leaves, which becomes the gap.
    pub from: usize,
}

/// The legal moves on boards of one size: one list for each square of the gap.
pub type MoveTable = [Vec<Move>];

/// The table for boards of the same size as `grid`.
pub fn legal_moves(grid: &Grid<Tile>) -> Box<MoveTable> {
    let mut table = Vec::new();
    for gap in grid.positions() {
        let mut moves = Vec::new();
        for direction in Direction::ALL {
            if let Some(neighbor) = grid.neighbor(gap, direction.opposite()) {
                let from = neighbor.row * grid.cols() + neighbor.col;
                moves.push(Move { direction, from });
            }
        }
        table.push(moves);
    }
    table.into()
}
