//! Solving: a shortest solution on small boards, and a good one on any.
//!
//! Start reading at `search.rs`, which has IDA\*, the search that finds a shortest solution. It needs
//! an estimate of the moves that are left: a simple one is in `estimate.rs`, and a stronger one in
//! `tables.rs`. On a larger board, `place.rs` first places rows and columns, until what is left is
//! small enough to search. [`solve`] chooses among those methods, and [`Guide`] gives hints.
//!
//! ```
//! use sliding_puzzle::format::{parse_game, write_moves};
//! use sliding_puzzle::solver::{Effort, solve};
//!
//! let game = parse_game("4 0 2/5 1 3/7 8 6")?;
//! let solution = solve(game.puzzle(), Effort::Full).unwrap();
//! assert_eq!(write_moves(&solution.moves), "urdlluu");
//! assert!(solution.is_shortest);
//! # Ok::<(), sliding_puzzle::format::ParseError>(())
//! ```

mod estimate;
mod guide;
mod move_table;
mod parallel;
mod pattern;
mod place;
mod placement;
mod pusher;
mod search;
mod square_set;
mod strategy;
mod tables;

pub use guide::Guide;
pub use strategy::{Effort, Solution, solve, solve_watched};
