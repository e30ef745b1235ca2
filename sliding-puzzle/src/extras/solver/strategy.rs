//! Chooses how to solve a board.
//!
//! | Board | Method |
//! |---|---|
//! | Small (both sides at most 4), with [`Effort::Full`] | Search for as long as it takes. |
//! | Any other | Search briefly. If that fails, place rows and columns, and search the rest. |
//!
//! A brief search has a budget of boards to visit. It is a count and not a time, so that every
//! machine gives the same answer.

use shared::{Direction, Grid};

use super::estimate::{Manhattan, manhattan_distance};
use super::parallel::parallel_ida_star;
use super::place::Placer;
use super::search::ida_star;
use super::tables::{MAX_TABLE_SIDE, Tables};
use crate::assignment::{Puzzle, Tile};

/// The budget of a first try with the Manhattan distance. The tables of `tables.rs` take a while
/// to build, and a board that this try solves does not need them.
const EASY_BUDGET: u64 = 500;

/// The budget of a brief search, which must not keep a player waiting for a hint.
const BRIEF_BUDGET: u64 = 1_000_000;

/// A large board with a higher Manhattan distance is not searched: there is too little hope.
const MAX_DISTANCE_TO_SEARCH: usize = 200;

/// How hard to try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// A shortest solution if both sides are at most 4, even if that takes hours. Otherwise the
    /// same as `Fast`.
    Full,
    /// A fraction of a second on any board, settling for a longer solution where it must.
    Fast,
}

/// Moves that lead to the goal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    /// The moves, in order.
    pub moves: Vec<Direction>,
    /// Whether it is proved that no solution is shorter.
    pub is_shortest: bool,
}

/// A solution, or `None` if the puzzle is unsolvable.
pub fn solve(puzzle: &Puzzle, effort: Effort) -> Option<Solution> {
    solve_watched(puzzle, effort, |_| {})
}

/// Like [`solve`]. During a long search, `watch` is told how many moves are needed at least.
pub fn solve_watched(
    puzzle: &Puzzle,
    effort: Effort,
    watch: impl FnMut(usize),
) -> Option<Solution> {
    if !puzzle.is_solvable() {
        return None;
    }
    let shortest = if effort == Effort::Full && is_small(puzzle.tiles()) {
        Some(full_search(puzzle, watch))
    } else {
        brief_search(puzzle.tiles())
    };
    Some(Solution {
        is_shortest: shortest.is_some(),
        moves: shortest.unwrap_or_else(|| solve_line_by_line(puzzle)),
    })
}

/// A shortest solution of a small board, however long that takes.
fn full_search(puzzle: &Puzzle, watch: impl FnMut(usize)) -> Vec<Direction> {
    match solve_if_easy(puzzle.tiles()) {
        Some(moves) => moves,
        None => parallel_ida_star(puzzle, tables_for(puzzle.tiles()), watch),
    }
}

/// A shortest solution, if one can be found in a fraction of a second.
fn brief_search(grid: &Grid<Tile>) -> Option<Vec<Direction>> {
    if is_small(grid) {
        solve_if_easy(grid).or_else(|| ida_star(grid, tables_for(grid), BRIEF_BUDGET))
    } else if manhattan_distance(grid) <= MAX_DISTANCE_TO_SEARCH {
        ida_star(grid, &Manhattan::new(grid), BRIEF_BUDGET)
    } else {
        None
    }
}

fn solve_if_easy(grid: &Grid<Tile>) -> Option<Vec<Direction>> {
    ida_star(grid, &Manhattan::new(grid), EASY_BUDGET)
}

/// Places rows and columns until a brief search can solve the rest. On a 2x2 it always can.
fn solve_line_by_line(puzzle: &Puzzle) -> Vec<Direction> {
    let mut placer = Placer::new(puzzle);
    let grid = puzzle.tiles();
    // `join` runs both closures, on two threads if it can. The second only builds and caches the
    // tables that the search will need, so its result is not used here.
    rayon::join(|| place_until_small(&mut placer), || tables_for(grid));
    loop {
        if let Some(ending) = brief_search(&placer.remaining_tiles()) {
            placer.moves.extend(ending);
            return without_undone_moves(placer.moves);
        }
        placer.place_line();
    }
}

/// Places at least one line, since a search of the whole board has already failed.
fn place_until_small(placer: &mut Placer) {
    placer.place_line();
    while placer.longer_side() > MAX_TABLE_SIDE {
        placer.place_line();
    }
}

/// Drops each pair of moves that undo each other. The moves for each tile, and for the final
/// search, are planned separately, so such pairs turn up where those parts are joined.
fn without_undone_moves(moves: Vec<Direction>) -> Vec<Direction> {
    let mut kept = Vec::with_capacity(moves.len());
    for direction in moves {
        if kept.last() == Some(&direction.opposite()) {
            kept.pop();
        } else {
            kept.push(direction);
        }
    }
    kept
}

fn is_small(grid: &Grid<Tile>) -> bool {
    grid.rows() <= MAX_TABLE_SIDE && grid.cols() <= MAX_TABLE_SIDE
}

/// The tables for a small board, or for the last corner of a large one.
fn tables_for(grid: &Grid<Tile>) -> &'static Tables {
    Tables::for_size(
        grid.rows().min(MAX_TABLE_SIDE),
        grid.cols().min(MAX_TABLE_SIDE),
    )
}
