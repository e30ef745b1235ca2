//! The assignment: numbered tiles and one gap, to be put in order by sliding.
//!
//! The goal has the tiles in reading order and the gap last. A move is named for the direction in
//! which a tile slides, so "up" moves the tile below the gap.

mod puzzle;
mod types;

pub use puzzle::Puzzle;
pub use types::{GAP, MAX_SIDE, MIN_SIDE, PuzzleError, Tile};
