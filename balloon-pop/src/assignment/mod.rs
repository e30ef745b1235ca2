//! The assignment: a board of balloons as an abstract data type.
//!
//! A cluster is the balloons of one color that are joined above, below, left or right. Popping a
//! cluster of n balloons scores n(n−1), and the balloons below it then rise. Empty columns stay
//! where they are. The game ends when no cluster of two is left.

mod board;
mod types;

pub use board::Board;
pub use types::{AIR, BoardError, Color, MAX_SIDE, Square};
