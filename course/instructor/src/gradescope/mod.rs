//! Grading on Gradescope: the autograder that it runs, and the results that it reads.

pub mod autograder;
mod results;
mod secret;

pub use results::results;
pub use secret::Secret;
