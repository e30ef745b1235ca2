//! A breadth-first search that shares no code with the crate, to check the crate against.

use std::collections::{HashMap, VecDeque};

use sliding_puzzle::assignment::Puzzle;

/// The tiles in reading order, with 0 for the gap.
pub type Board = Vec<u16>;

/// For [`distances`]: search until every solvable board is found.
pub const NO_LIMIT: usize = usize::MAX;

/// The (rows, columns) at which there are few enough boards to find them all quickly.
pub const SMALL_SIZES: [(usize, usize); 6] = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)];

/// The fewest moves to the goal, for every board that needs at most `limit`.
pub fn distances(rows: usize, cols: usize, limit: usize) -> HashMap<Board, usize> {
    let mut goal: Board = (1..(rows * cols) as u16).collect();
    goal.push(0);

    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([goal]);
    while let Some(board) = queue.pop_front() {
        let distance = distances[&board];
        if distance == limit {
            break;
        }
        for next in one_move_from(&board, cols) {
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

/// The same board as the crate's type.
pub fn puzzle(board: &[u16], cols: usize) -> Puzzle {
    let rows: Vec<&[u16]> = board.chunks(cols).collect();
    Puzzle::from_rows(&rows).unwrap()
}

fn one_move_from(board: &[u16], cols: usize) -> Vec<Board> {
    let gap = board.iter().position(|&tile| tile == 0).unwrap();
    let mut boards = Vec::new();
    for square in 0..board.len() {
        let rows_apart = (square / cols).abs_diff(gap / cols);
        let cols_apart = (square % cols).abs_diff(gap % cols);
        if rows_apart + cols_apart == 1 {
            let mut next = board.to_vec();
            next.swap(gap, square);
            boards.push(next);
        }
    }
    boards
}
