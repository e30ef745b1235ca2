//! Grading one submission. Students and instructors both use this, so they see the same points.
//!
//! A [`Marker`] lays a submission over the handout in a scratch folder, builds it, runs each test
//! in a process of its own, and gives back [`Marks`].
//!
//! | Module | Holds |
//! |---|---|
//! | `repair` | Undoing what is not allowed, and stubbing what does not compile |
//! | `build` | Running the compiler and the tests |
//! | `blocked` | Saying which missing function made a test fail |
//! | `marker` | All of those steps, in order |
//! | `marks`, [`report`] | The result, and the ways to show it |

mod blocked;
mod build;
mod marker;
mod marks;
mod options;
mod repair;
pub mod report;

pub use build::process::{Access, Confine};
pub use marker::{Marker, Settings};
pub use marks::{Graded, ItemMarks, Marks, Outcome, Repair, TestResult};
pub use options::GradeOptions;
