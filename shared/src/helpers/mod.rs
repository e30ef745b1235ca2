//! The helpers that an assignment and its plain program may use.
//!
//! | Helper | For |
//! |---|---|
//! | [`Grid`] and [`Position`] | A rectangle of values, and a square on it |
//! | [`Direction`] | Up, down, left and right |
//! | [`Random`] | Random numbers that a seed can repeat |
//! | [`History`] | A list of moves, with undo and redo |
//! | [`ask`] and [`read_file`] | A line from the user, and the text of a file |

mod direction;
mod grid;
mod history;
mod input;
mod random;

pub use direction::Direction;
pub use grid::{AROUND, Grid, Position};
pub use history::History;
pub use input::{ask, read_file};
pub use random::Random;
