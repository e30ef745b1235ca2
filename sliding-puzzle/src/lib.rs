//! The sliding puzzle, from 2x2 to 100x100.
//!
//! | Module | Holds |
//! |---|---|
//! | [`assignment`] | The [`Puzzle`](assignment::Puzzle) and its rules. Start here. |
//! | [`game`] | A puzzle in play, with undo and redo |
//! | [`goal`] | The other goal that is in use, with the gap first |
//! | [`format`](mod@format) | Boards, moves and saved games as text |
//! | [`solver`] | A shortest solution on small boards, a good one on any, and hints |
//!
//! Only the first is the homework, which `examples/plain-sliding-puzzle.rs` plays. The others are
//! optional, and their source is in `extras/`.
//!
//! ```
//! use sliding_puzzle::Direction;
//! use sliding_puzzle::assignment::Puzzle;
//!
//! let mut puzzle = Puzzle::from_rows(&[[1, 2], [0, 3]])?;
//! assert!(puzzle.is_solvable());
//! assert!(!puzzle.slide(Direction::Up)); // No tile is below the gap.
//! assert!(puzzle.slide(Direction::Left));
//! assert!(puzzle.is_solved());
//! # Ok::<(), sliding_puzzle::assignment::PuzzleError>(())
//! ```

pub mod assignment;
mod extras;

// This is public only so that `main.rs` can reach it.
#[doc(hidden)]
pub use extras::frontend::main;
pub use extras::{format, game, goal, solver};
pub use shared::{Direction, Grid, Position, Random};

/// Runs the lesson's examples as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
