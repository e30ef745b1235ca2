//! The boards of other SameGame programs, which are read but never written.

pub mod game_id;
pub mod grid;
mod labels;
