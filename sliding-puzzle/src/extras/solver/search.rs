//! IDA\* (iterative deepening A\*): a shortest solution, found with almost no memory.
//!
//! The search runs in *rounds*. Each round has a *limit*, and tries every sequence of that many
//! moves, depth first. If none reaches the goal, the next round has a higher limit. So the first
//! solution that turns up is a shortest one.
//!
//! Trying every sequence would take far too long, so the search *prunes*. An [`Estimate`] gives a
//! lower bound on the moves that a board still needs. When that is more than the moves that are
//! left, no sequence that continues from this board can succeed, and none is tried.
//!
//! ```text
//! limit 3             start: needs 3 or more
//!                    /                      \
//! 2 moves left    needs 4 or more: prune    needs 2 or more: go deeper
//! ```
//!
//! Each round repeats the work of the last. But a round costs several times the one before, so all
//! the earlier ones together add little.

use shared::{Direction, Grid};

use super::estimate::{Estimate, manhattan_distance};
use super::move_table::{MoveTable, legal_moves};
use crate::assignment::{GAP, Tile};

/// How much the limit rises after each round. Every move changes the Manhattan distance by one,
/// and a solution brings it to 0. So all solutions of a board are even in length, or all are odd.
pub const LIMIT_STEP: usize = 2;

/// The working memory of a search from one starting board.
pub struct Search<'a, E: Estimate> {
    estimate: &'a E,
    move_table: &'a MoveTable,
    start: Node<E::State>,
    /// The tile on each square. There is only this one board: the search makes a move on it, looks
    /// further, and takes the move back. The gap is kept in a [`Node`] instead, so a move is one
    /// write: the square that a tile leaves keeps its old number, which is never read.
    tiles: Vec<Tile>,
    /// How many boards all the rounds so far have visited.
    pub visited: u64,
    /// The search gives up after visiting this many boards.
    budget: u64,
    /// Empty until the goal is reached. The moves are then added on the way back, last move first.
    solution: Vec<Direction>,
}

/// What the search knows about a board that it has reached, besides its tiles.
#[derive(Clone, Copy)]
struct Node<State> {
    /// The gap's square.
    gap: usize,
    /// The move that would undo the last one. No shortest solution makes it.
    undo: Option<Direction>,
    /// What the estimate remembers about this board.
    state: State,
}

/// A shortest solution, or `None` if the search visits `budget` boards without finding one.
pub fn ida_star(
    grid: &Grid<Tile>,
    estimate: &impl Estimate,
    budget: u64,
) -> Option<Vec<Direction>> {
    let move_table = legal_moves(grid);
    let mut search = Search::new(grid, estimate, &move_table, budget);
    // Whatever the estimate, the first limit is the Manhattan distance: no solution is shorter, and
    // it is even or odd as the solutions are, which `LIMIT_STEP` relies on.
    let mut limit = manhattan_distance(grid);
    while search.visited < budget {
        if let Some(solution) = search.round(limit) {
            return Some(solution);
        }
        limit += LIMIT_STEP;
    }
    None
}

impl<'a, E: Estimate> Search<'a, E> {
    /// One round: the first solution of exactly `limit` moves. It is `None` if there is no such
    /// solution, or if the budget runs out first.
    pub fn round(&mut self, limit: usize) -> Option<Vec<Direction>> {
        if self.estimate.exceeds(self.start.state, limit) {
            return None;
        }
        if !self.depth_first(self.start, limit) {
            return None;
        }
        self.solution.reverse();
        Some(self.solution.clone())
    }

    /// Whether `moves_left` moves can lead from `node` to the goal. The caller has checked that the
    /// node's estimate does not exceed `moves_left`.
    fn depth_first(&mut self, node: Node<E::State>, moves_left: usize) -> bool {
        if moves_left == 0 {
            // The estimate is at most `moves_left`, so it is 0. Only the goal has an estimate of 0.
            return true;
        }
        self.visited += 1;
        if self.visited > self.budget {
            return false;
        }

        for next in &self.move_table[node.gap] {
            if Some(next.direction) == node.undo {
                continue;
            }
            let tile = self.tiles[next.from];
            let state = self.estimate.update(node.state, tile, next.from, node.gap);
            if self.estimate.exceeds(state, moves_left - 1) {
                continue; // Prune.
            }

            self.tiles[node.gap] = tile; // Make the move.
            let child = Node {
                gap: next.from,
                undo: Some(next.direction.opposite()),
                state,
            };
            if self.depth_first(child, moves_left - 1) {
                self.solution.push(next.direction);
                return true;
            }
            self.tiles[next.from] = tile; // Take it back.
        }
        false
    }

    /// A search from `grid`. It can run one round after another, until one succeeds.
    pub fn new(grid: &Grid<Tile>, estimate: &'a E, move_table: &'a MoveTable, budget: u64) -> Self {
        let gap = grid.cells().iter().position(|&tile| tile == GAP);
        let start = Node {
            gap: gap.expect("every board has a gap"),
            undo: None,
            state: estimate.state_of(grid),
        };
        Self {
            estimate,
            move_table,
            start,
            tiles: grid.cells().to_vec(),
            visited: 0,
            budget,
            solution: Vec::new(),
        }
    }

    /// Tells the search which move led to its starting board, so that it will not undo that move.
    pub fn set_last_move(&mut self, direction: Direction) {
        self.start.undo = Some(direction.opposite());
    }
}
