//! Estimates of the moves that a board still needs, and the simplest one: the Manhattan distance.
//!
//! Textbooks call an estimate a *heuristic*, and one that is never too high *admissible*.

use shared::{Grid, Position};

use crate::assignment::{GAP, Tile};
use crate::goal::Goal;

/// A lower bound on the moves that a board needs. It must be 0 at the goal, and nowhere else.
///
/// A search asks about millions of boards, each one move from the last. Looking at every tile each
/// time would be slow, so the estimate keeps a small state, and updates it for the tile that moved.
///
/// `Sync` lets the threads of one search share an estimate.
pub trait Estimate: Sync {
    /// What the estimate remembers about one board.
    type State: Copy;

    /// The state for a board, worked out from all its tiles.
    fn state_of(&self, grid: &Grid<Tile>) -> Self::State;

    /// The state after `tile` has moved. Squares are numbered in reading order, from 0.
    fn update(&self, state: Self::State, tile: Tile, from: usize, to: usize) -> Self::State;

    /// Whether the estimate is more than `moves`. The search needs only this yes or no, which can
    /// be quicker to find than the number itself.
    fn exceeds(&self, state: Self::State, moves: usize) -> bool;
}

/// [`manhattan_distance`] as an estimate. It is weak, but it is quick to set up at any size.
pub struct Manhattan {
    /// The position of each square.
    positions: Vec<Position>,
}

/// The sum of every tile's steps to its *home*, the square that it has in the goal, as if no other
/// tile were in the way. A move takes one tile one step, so no solution can be shorter.
pub fn manhattan_distance(grid: &Grid<Tile>) -> usize {
    let mut sum = 0;
    for (position, &tile) in grid.positions().zip(grid.cells()) {
        if tile != GAP {
            sum += Goal::GapLast.home(tile, grid.cols()).distance(position);
        }
    }
    sum
}

/// The number of a tile's square in the goal. Tiles count from 1, and squares from 0.
pub fn home_square(tile: Tile) -> usize {
    usize::from(tile) - 1
}

impl Manhattan {
    /// The estimate for boards of the same size as `grid`.
    pub fn new(grid: &Grid<Tile>) -> Self {
        let positions = grid.positions().collect();
        Self { positions }
    }
}

impl Estimate for Manhattan {
    /// The distance itself.
    type State = usize;

    fn state_of(&self, grid: &Grid<Tile>) -> usize {
        manhattan_distance(grid)
    }

    fn update(&self, distance: usize, tile: Tile, from: usize, to: usize) -> usize {
        let home = self.positions[home_square(tile)];
        let steps_before = home.distance(self.positions[from]);
        let steps_after = home.distance(self.positions[to]);
        distance - steps_before + steps_after
    }

    fn exceeds(&self, distance: usize, moves: usize) -> bool {
        distance > moves
    }
}
