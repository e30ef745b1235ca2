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
//! | [`picture`], [`viewer`] | PNG and GIF, and the full screen, for any [`Scene`] |
//! | [`run`], [`options`] | What the `life` program gives the viewer, and shares with [`play()`] |
//! | [`play()`] | All of that for a game of your own, in one call |
//!
//! Two programs are built on this library. `examples/plain-life.rs` needs only the assignment.
//! The full program, in `src/bin/life/`, uses every module.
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
pub mod engine;
mod error;
pub mod format;
mod framing;
mod limits;
pub mod options;
pub mod patterns;
pub mod picture;
mod play;
pub mod repeat;
mod rule;
pub mod run;
mod scene;
pub mod viewer;
pub mod world;

pub use error::Error;
pub use play::play;
pub use scene::Scene;
pub use shared::{Grid, Position, Random};

/// Runs the examples in this crate's `README.md` as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Lesson;
