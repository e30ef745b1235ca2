//! What a cluster is worth.
//!
//! The formula stands in one place only, which is the assignment's board. The solver finds out by
//! popping a cluster there, once for each size that it meets.

use std::sync::OnceLock;

use shared::Position;

use crate::assignment::{AIR, Board, Color, MAX_SIDE};

/// By the size of the cluster.
static POINTS: [OnceLock<i32>; MAX_SIDE * MAX_SIDE + 1] = [const { OnceLock::new() }; _];

/// The points for popping this many balloons at once.
#[inline(always)]
pub fn points(count: usize) -> i32 {
    *POINTS[count].get_or_init(|| ask_a_board(count))
}

fn ask_a_board(count: usize) -> i32 {
    let mut symbols = vec![Color::Red.symbol(); count];
    symbols.resize(count.max(1).next_multiple_of(MAX_SIDE), AIR);
    let rows: Vec<String> = symbols.chunks(MAX_SIDE).map(String::from_iter).collect();
    let mut board = Board::from_symbols(&rows).expect("it is within the limits");
    board.pop(Position::new(0, 0));
    board.score() as i32
}
