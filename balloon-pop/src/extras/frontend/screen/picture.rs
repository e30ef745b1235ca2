//! A board as it is drawn, with no score and no history, and what the screen asks about it.

use shared::Grid;

use crate::Position;
use crate::assignment::{Board, Square};
use crate::game::squares;

/// What is in each square of a board.
pub type Picture = Grid<Square>;

/// What a pop would do. If nothing would pop, the cluster is empty.
#[derive(Default)]
pub struct Preview {
    pub cluster: Vec<Position>,
    pub points: usize,
}

/// Tries a pop on a copy of the board, which keeps the rules in one place.
pub fn preview(board: &Board, position: Position) -> Preview {
    let mut after = board.clone();
    after.pop(position);
    let cluster = squares(board)
        .positions()
        .filter(|&square| after.balloon(square) != board.balloon(square))
        .collect();
    let points = after.score() - board.score();
    Preview { cluster, points }
}
