//! What the course tools have in common.
//!
//! A [`Handout`] is what students were given: one [`Program`] for each assignment, with its
//! [`Rubric`]. The modules read a student's source, compare it with the handout, and run its tests.

#[cfg(feature = "cargo_metadata")]
pub mod cargo;
pub mod files;
pub mod forbidden;
pub mod given;
mod handout;
pub mod outside;
mod rubric;
pub mod signatures;
pub mod source;
pub mod stubs;
pub mod testing;
pub mod text;
pub mod written;

pub use handout::{ASSIGNMENT, HIDDEN_FOLDER, Handout, Place, Program};
pub use rubric::{Rubric, Step, round_down};
