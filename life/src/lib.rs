//! The Game of Life, with *extroverts*: a second kind of cell, which needs more neighbors to live.
//!
//! | Module | Holds |
//! |---|---|
//! | [`assignment`] | The `Board`, the `Game` trait, and two games. Start here. |
//! | [`world`] | Cells on a plane, with their rule, board and generation |
//! | [`format`](mod@format) | Pattern files |
//! | [`patterns`] | The built-in patterns |
//! | [`engine`] | Running a world, on one of three engines |
//! | [`repeat`] | Telling a still life, an oscillator or a spaceship |
//! | [`picture`] | PNG and GIF, for any [`Scene`] |
//! | [`play()`] | A command line and a full screen for a game of your own, in one call |
//!
//! `examples/plain-life.rs` is a program that needs only the assignment. All the other modules are
//! optional, and their source is in `src/extras/`.
//!
//! ```
//! use life::assignment::{Board, Classic, EMPTY, Edge, NORMAL};
//! use life::Grid;
//!
//! let blinker = Grid::from_fn(3, 3, |at| if at.row == 1 { NORMAL } else { EMPTY });
//! let mut board = Board::new(blinker, Edge::Dead);
//! board.step(&Classic);
//! assert_eq!(board.draw(&Classic), ".O.\n.O.\n.O.\n");
//! ```

pub mod assignment;
mod extras;

pub use extras::analysis::repeat;
pub use extras::cli::play;
pub use extras::world::error::Error;
pub use extras::world::scene::Scene;
pub use extras::{engine, format, patterns, picture, world};
// These are public only so that `main.rs` and `tests/extras/` can reach them.
#[doc(hidden)]
pub use extras::{cli::main, subject::Soup, viewer};
pub use shared::{Grid, Position, Random};

/// Runs the examples in this crate's `README.md` as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
