//! Balloon Pop: pop clusters of one color, and the balloons below them rise.
//!
//! | Module | Holds |
//! |---|---|
//! | [`assignment`] | The abstract data type, [`Board`](assignment::Board). Start here. |
//! | [`game`] | Whole turns on top of it, with redo |
//! | [`format`](mod@format) | Board files and saved games |
//! | [`clearable`] | Deals that can be popped to the last balloon |
//! | [`solver`] | A strong player, and hints |
//!
//! Only the first is the homework, which `examples/plain-balloon-pop.rs` plays. The others are
//! optional, and their source is in `extras/`.
//!
//! ```
//! use balloon_pop::Position;
//! use balloon_pop::assignment::Board;
//!
//! let mut board = Board::from_symbols(&["^^+", "=^+", "==o"])?;
//! assert_eq!(board.pop(Position::new(0, 0)), 3);
//! while !board.is_compact() {
//!     board.float_one_step();
//! }
//! assert_eq!(board.score(), 6);
//! assert!(board.undo());
//! # Ok::<(), balloon_pop::assignment::BoardError>(())
//! ```

pub mod assignment;
mod extras;

// This is public only so that `main.rs` can reach it.
#[doc(hidden)]
pub use extras::frontend::main;
pub use extras::{clearable, format, game, solver};
pub use shared::{Position, Random};

/// Runs the lesson's examples as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
