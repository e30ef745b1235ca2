//! What the course tools have in common.
//!
//! A [`Handout`] is what students were given: one [`Program`] for each assignment, with its
//! [`Rubric`]. A [`Starter`] is the folder in which a student works on it, and a [`Submission`] is
//! the part of that work which is graded.

#[cfg(feature = "cargo_metadata")]
pub mod cargo;
pub mod files;
pub mod forbidden;
pub mod given;
mod handout;
mod rubric;
pub mod rules;
pub mod signatures;
pub mod source;
mod starter;
mod submission;
pub mod testing;
pub mod text;
pub mod written;

pub use handout::{ASSIGNMENT, HIDDEN_FOLDER, Handout, Place, Program};
pub use rubric::{Rubric, Step, round_down};
pub use starter::Starter;
pub use submission::Submission;
