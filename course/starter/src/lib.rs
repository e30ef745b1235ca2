//! Makes what students get from the reference solutions.
//!
//! The [`Kit`] is this workspace. [`handout`] takes the solutions out of it, and [`write()`] writes the
//! result as a starter, with the sheets to read and the student's tools.

mod folder;
pub mod handout;
mod kit;
mod sheet;
mod update;

pub use folder::write;
pub use kit::Kit;
pub use update::update;
