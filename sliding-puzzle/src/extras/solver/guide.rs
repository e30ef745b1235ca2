//! Hints, taken from a solution that is kept from one hint to the next.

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
    plan: Option<Plan>,
}

/// A solution, and how far the player has followed it.
#[derive(Debug)]
struct Plan {
    moves: Vec<Direction>,
    moves_made: usize,
    /// The board after the moves that were made.
    board: Puzzle,
}

impl Guide {
    /// The moves from here to the goal. There are none on a solved or unsolvable board.
    pub fn solution_for(&mut self, goal: Goal, puzzle: &Puzzle) -> Vec<Direction> {
        let twin = goal.translate(puzzle);
        let followed = self.plan.take().and_then(|plan| plan.advanced_to(&twin));
        // `Option::insert` stores the plan, and returns a reference to it.
        let plan = self
            .plan
            .insert(followed.unwrap_or_else(|| Plan::new(twin)));
        let moves = plan.moves[plan.moves_made..].iter();
        moves.map(|&step| goal.translate_move(step)).collect()
    }
}

impl Plan {
    fn new(board: Puzzle) -> Self {
        let moves = match solve(&board, Effort::Fast) {
            Some(solution) => solution.moves,
            None => Vec::new(),
        };
        Self {
            moves,
            moves_made: 0,
            board,
        }
    }

    /// Follows the plan until it reaches `puzzle`. If it never does, the player has left it.
    fn advanced_to(mut self, puzzle: &Puzzle) -> Option<Self> {
        // The gaps are compared first, since that is far quicker than comparing all the tiles.
        while self.board.gap() != puzzle.gap() || self.board.tiles() != puzzle.tiles() {
            let next = *self.moves.get(self.moves_made)?;
            self.board.slide(next);
            self.moves_made += 1;
        }
        Some(self)
    }
}
