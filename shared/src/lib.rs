//! What the homework programs have in common.
//!
//! An assignment needs only the types at the top level: [`Grid`], [`Position`], [`Direction`]
//! and [`Random`]. [`History`] and the modules serve the front ends, so that all four programs
//! read files, ask questions and report errors alike.

pub mod cli;
pub mod console;
mod direction;
mod grid;
mod history;
mod interrupt;
pub mod progress;
mod random;
pub mod save;
#[cfg(feature = "screen")]
pub mod screen;
pub mod text;

pub use direction::Direction;
pub use grid::{AROUND, Grid, Position};
pub use history::History;
pub use random::Random;
