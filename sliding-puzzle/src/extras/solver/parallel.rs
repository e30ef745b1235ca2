//! IDA\* on several threads. Read `search.rs` first.
//!
//! Every solution begins with some *opening*: its first few moves. A round is divided by listing
//! all the openings, and searching on from each one separately. A thread that is free takes the
//! next opening from the list.
//!
//! Several openings may lead to a solution. The earliest in the list wins, whichever thread
//! finishes first, so the answer is the same on any number of threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use shared::{Direction, Grid};

use super::estimate::{Estimate, manhattan_distance};
use super::move_table::{MoveTable, legal_moves};
use super::search::{LIMIT_STEP, Search};
use crate::assignment::{Puzzle, Tile};

/// Rounds run on one thread until they have visited this many boards. Until then, dividing a round
/// would cost more than it saves.
const VISITS_ON_ONE_THREAD: u64 = 1000;

/// The moves in an opening. That gives a 4x4 several hundred openings, which keeps every thread
/// busy even though some openings take far longer than others.
const OPENING_LENGTH: usize = 8;

/// A budget that no search uses up.
const UNLIMITED: u64 = u64::MAX;

/// Some first moves, and the tiles after them. The assignment does not promise that threads can
/// share a [`Puzzle`], so they share grids.
struct Opening {
    moves: Vec<Direction>,
    tiles: Grid<Tile>,
}

/// A shortest solution, however long that takes. The puzzle must be solvable.
///
/// `report` is called with the limit of each round, before the round starts.
pub fn parallel_ida_star(
    puzzle: &Puzzle,
    estimate: &impl Estimate,
    mut report: impl FnMut(usize),
) -> Vec<Direction> {
    let move_table = legal_moves(puzzle.tiles());
    let mut limit = manhattan_distance(puzzle.tiles());

    let mut search = Search::new(puzzle.tiles(), estimate, &move_table, UNLIMITED);
    while search.visited < VISITS_ON_ONE_THREAD {
        report(limit);
        if let Some(solution) = search.round(limit) {
            return solution;
        }
        limit += LIMIT_STEP;
    }

    let mut openings = Vec::new();
    add_openings(puzzle, &[], OPENING_LENGTH.min(limit), &mut openings);
    loop {
        report(limit);
        if let Some(solution) = parallel_round(&openings, estimate, &move_table, limit) {
            return solution;
        }
        limit += LIMIT_STEP;
    }
}

/// Adds every opening of `length` moves that begins with `moves`, which have led to `board`. No
/// move undoes the one before.
fn add_openings(board: &Puzzle, moves: &[Direction], length: usize, openings: &mut Vec<Opening>) {
    if moves.len() == length {
        openings.push(Opening {
            moves: moves.to_vec(),
            tiles: board.tiles().clone(),
        });
        return;
    }
    for direction in Direction::ALL {
        if moves.last() == Some(&direction.opposite()) {
            continue;
        }
        let mut next = board.clone();
        if next.slide(direction) {
            add_openings(&next, &[moves, &[direction]].concat(), length, openings);
        }
    }
}

/// One round: the solution of `limit` moves that has the earliest opening, if there is one.
fn parallel_round(
    openings: &[Opening],
    estimate: &impl Estimate,
    move_table: &MoveTable,
    limit: usize,
) -> Option<Vec<Direction>> {
    // The lowest index that has succeeded so far. Later openings cannot win, so they are skipped.
    // An atomic is a number that threads can share without a lock. `Relaxed`, the weakest ordering,
    // is enough: a thread that reads an old value only searches an opening that it could skip.
    let earliest_success = AtomicUsize::new(usize::MAX);

    // rayon's `par_bridge` hands the openings out to the threads in order, so little work is done
    // past the winner.
    let numbered = openings.iter().enumerate().par_bridge();
    let successes = numbered.filter_map(|(index, opening)| {
        if index > earliest_success.load(Ordering::Relaxed) {
            return None;
        }
        let solution = opening.complete(estimate, move_table, limit)?;
        earliest_success.fetch_min(index, Ordering::Relaxed);
        Some((index, solution))
    });
    let (_, solution) = successes.min_by_key(|&(index, _)| index)?;
    Some(solution)
}

impl Opening {
    /// The first solution of `limit` moves that begins with this opening, if there is one.
    fn complete(
        &self,
        estimate: &impl Estimate,
        move_table: &MoveTable,
        limit: usize,
    ) -> Option<Vec<Direction>> {
        let mut search = Search::new(&self.tiles, estimate, move_table, UNLIMITED);
        if let Some(&last) = self.moves.last() {
            search.set_last_move(last);
        }
        let ending = search.round(limit - self.moves.len())?;
        Some([self.moves.as_slice(), &ending].concat())
    }
}
