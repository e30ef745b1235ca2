//! A shortest solution by IDA*, in its plainest form.
//!
//! ```sh
//! cargo run --release --example ida-star "4 0 2/5 1 3/7 8 6"
//! ```
//!
//! It rests on two ideas.
//!
//! 1. **Iterative deepening.** Try every sequence of up to 0 moves, then up to 1, then up to 2, and
//!    so on. The first solution that turns up is a shortest one, and only one sequence at a time
//!    has to be kept in memory.
//! 2. **A lower bound.** A move takes one tile one step. So the sum of every tile's steps to its
//!    place in the goal, the *Manhattan distance*, is a number of moves that no solution can beat.
//!    If that is more than the moves that are left, the sequence can be dropped at once.

use std::env;
use std::error::Error;
use std::process::ExitCode;

use sliding_puzzle::assignment::{GAP, Puzzle};
use sliding_puzzle::{Direction, Position, format};

fn main() -> ExitCode {
    match run() {
        Ok(status) => status,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<ExitCode, Box<dyn Error>> {
    let board = env::args()
        .nth(1)
        .ok_or("give one board, such as \"3 1/0 2\"")?;
    let game = format::parse_game(&board)?;
    let Some(moves) = solve(game.puzzle().clone()) else {
        println!("unsolvable");
        return Ok(ExitCode::FAILURE);
    };
    println!("{} moves: {}", moves.len(), format::write_moves(&moves));
    Ok(ExitCode::SUCCESS)
}

/// A shortest solution, or `None` if there is none.
fn solve(mut puzzle: Puzzle) -> Option<Vec<Direction>> {
    // Without this check, the limit would rise for ever.
    if !puzzle.is_solvable() {
        return None;
    }
    let mut moves = Vec::new();
    let mut limit = 0;
    while !search(&mut puzzle, &mut moves, limit) {
        limit += 1;
    }
    Some(moves)
}

/// Whether the goal can be reached in `moves_left` more moves. If so, they have been added to
/// `moves`. If not, `puzzle` and `moves` are as they were.
fn search(puzzle: &mut Puzzle, moves: &mut Vec<Direction>, moves_left: usize) -> bool {
    let at_least = lower_bound(puzzle);
    if at_least == 0 {
        return true;
    }
    if at_least > moves_left {
        return false;
    }
    for direction in Direction::ALL {
        // Taking back the last move is never part of a shortest solution.
        if moves.last() == Some(&direction.opposite()) {
            continue;
        }
        let has_moved = puzzle.slide(direction);
        if has_moved {
            moves.push(direction);
            if search(puzzle, moves, moves_left - 1) {
                return true;
            }
            moves.pop();
            puzzle.slide(direction.opposite());
        }
    }
    false
}

/// The Manhattan distance. It is 0 at the goal, and nowhere else.
fn lower_bound(puzzle: &Puzzle) -> usize {
    let tiles = puzzle.tiles();
    let mut sum = 0;
    for position in tiles.positions() {
        let tile = tiles[position];
        if tile != GAP {
            // Tiles count from 1, and squares from 0.
            let square = usize::from(tile) - 1;
            let home = Position::new(square / tiles.cols(), square % tiles.cols());
            sum += position.distance(home);
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use sliding_puzzle::Random;
    use sliding_puzzle::solver::{self, Effort};

    use super::*;

    #[test]
    fn solutions_work_and_are_as_short_as_the_fast_solvers() {
        let mut random = Random::new(1);
        for (rows, cols) in [(2, 2), (2, 3), (3, 3), (4, 2)] {
            for _ in 0..25 {
                let mut puzzle = Puzzle::shuffled(rows, cols, &mut random).unwrap();
                let fast = solver::solve(&puzzle, Effort::Full).unwrap();
                let moves = solve(puzzle.clone()).unwrap();
                assert_eq!(moves.len(), fast.moves.len(), "{puzzle}");
                for direction in moves {
                    assert!(puzzle.slide(direction));
                }
                assert!(puzzle.is_solved());
            }
        }
    }

    #[test]
    fn unsolvable_board_has_no_solution() {
        assert_eq!(solve(Puzzle::from_rows(&[[2, 1], [3, 0]]).unwrap()), None);
    }
}
