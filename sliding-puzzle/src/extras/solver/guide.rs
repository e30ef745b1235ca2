//! Hints, taken from a solution that is kept from one hint to the next.

use std::collections::VecDeque;

use shared::Direction;

use super::strategy::{Effort, solve};
use crate::assignment::Puzzle;
use crate::goal::Goal;

/// Gives hints that lead to the goal.
///
/// If every hint came from a new solution, the hints could go in circles. These solutions are not
/// always the shortest, so the one from board X may begin by going to Y, and the one from Y by
/// going back to X. So a guide keeps one solution, its *plan*, while the player follows it.
#[derive(Debug, Default)]
pub struct Guide {
    /// The moves of the plan that are still to be made.
    moves: VecDeque<Direction>,
    /// The board that they start from.
    board: Option<Puzzle>,
}

impl Guide {
    /// The moves from here to the goal. There are none on a solved or unsolvable board.
    pub fn solution_for(&mut self, goal: Goal, puzzle: &Puzzle) -> Vec<Direction> {
        let twin = goal.translate(puzzle);
        if !self.follow_to(&twin) {
            self.moves.extend(
                solve(&twin, Effort::Fast)
                    .into_iter()
                    .flat_map(|found| found.moves),
            );
            self.board = Some(twin);
        }
        self.moves
            .iter()
            .map(|&step| goal.translate_move(step))
            .collect()
    }

    /// Follows the plan until it reaches `puzzle`. If the moves run out, the player has left it.
    fn follow_to(&mut self, puzzle: &Puzzle) -> bool {
        let Some(board) = &mut self.board else {
            return false;
        };
        // The gaps are compared first, since that is far quicker than comparing all the tiles.
        while board.gap() != puzzle.gap() || board.tiles() != puzzle.tiles() {
            let Some(next) = self.moves.pop_front() else {
                return false;
            };
            board.slide(next);
        }
        true
    }
}
